"""Heroes and adversaries: one sheet, and what each adds to it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Self

from annotated_types import Interval, MaxLen

from palantir.rules.figures import Figure
from palantir.rules.names import Line, Name, Text, Word
from palantir.rules.party import Member
from palantir.rules.piogre.book import Adversary, Training
from palantir.rules.piogre.sheet import Item, Sheet
from palantir.rules.piogre.terms import DEFENCE, HIGHEST, Characteristic, Intention, Small
from palantir.rules.piogre.traits import Trait
from palantir.rules.refusal import Refusal

TOP_LEVEL = HIGHEST


class Choice(StrEnum):
    IMPROVE = auto()
    SHIFT = auto()
    FEAT = auto()
    LEARN = auto()
    TRAIT = auto()
    CHARACTERISTIC = auto()
    INTENTION = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Gain:
    """What one level brought. Its choice says which of the other fields holds it."""

    choice: Choice
    why: Line
    training: Training | None = None
    trait: Trait | None = None
    characteristic: Characteristic | None = None
    intention: Intention | None = None
    feat: Line = ""


@dataclass(kw_only=True)
class Hero(Member, Sheet):
    species: Word = ""
    level: Annotated[int, Interval(ge=1, le=TOP_LEVEL)] = 1
    levels_due: Small = 0
    gains: Annotated[tuple[Gain, ...], MaxLen(TOP_LEVEL)] = ()
    wish: Gain | None = None  # waiting for the GM's word

    @property
    def able(self) -> bool:
        return self.present and not self.unconscious

    @property
    def feats(self) -> list[str]:
        """Heroic actions."""
        return [gain.feat for gain in self.gains if gain.choice is Choice.FEAT]


def protection(body_defence: int, mind_defence: int) -> tuple[Item]:
    """An adversary has one item, which stands for all that raises its defences."""
    return (Item(name="", body=body_defence - DEFENCE, mind=mind_defence - DEFENCE),)


@dataclass(kw_only=True)
class Foe(Figure, Sheet):
    """An adversary in a fight, or an ally. It owes nothing more to the bestiary's entry."""

    kin: Name
    text: Text = ""
    left: bool = False

    @classmethod
    def of(cls, adversary: Adversary, id_: str) -> Self:
        foe = cls(
            id=id_,
            name=adversary.name,
            kin=adversary.name,
            text=adversary.text,
            skills=adversary.skills,
            instincts=adversary.instincts,
            traits=adversary.traits,
            body=adversary.body,
            mind=adversary.mind,
            base_endurance=adversary.endurance,
            items=protection(adversary.body_defence, adversary.mind_defence),
        )
        foe.endurance = foe.max_endurance
        return foe

    def leave(self) -> None:
        if self.left:
            raise Refusal("gone")
        self.left = True

    @property
    def kind(self) -> Name:
        return self.kin

    @property
    def able(self) -> bool:
        return not (self.hidden or self.left or self.unconscious)


Character = Hero | Foe
