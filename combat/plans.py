"""An encounter as the GM has it in mind, whether it comes from the builder or from its rows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext

from bestiary.entries import Entry, Source, built_in, entry_of
from bestiary.games import CREATURES
from combat.models import Encounter, EncounterGroup
from palantir.rules.figures import Side
from palantir.rules.step import Command
from palantir.wording.wording import local


@dataclass(frozen=True)
class Pick:
    """So many of one creature."""

    entry: Entry
    count: int = 1
    side: Side = Side.ENEMIES
    hidden: bool = False
    marks: tuple[str, ...] = ()

    @classmethod
    def of(cls, row: EncounterGroup, game: str) -> "Pick":
        if row.built_in:
            entry = built_in(game)[row.built_in]
        elif row.own:
            entry = entry_of(row.own)
        else:
            kind = CREATURES[game]
            entry = Entry(kind, "", Source.OWN, kind.shape.read(row.on_the_fly))
        return cls(entry, row.count, Side(row.side), row.hidden, tuple(row.marks))

    def row_in(self, encounter: Encounter) -> EncounterGroup:
        key, is_own = self.entry.key, self.entry.source is Source.OWN
        return EncounterGroup(
            encounter=encounter,
            built_in=None if is_own else key,
            own_id=key if key and is_own else None,
            on_the_fly=None if key else self.group["creature"],
            count=self.count,
            side=self.side,
            hidden=self.hidden,
            marks=list(self.marks),
        )

    @property
    def group(self) -> dict[str, Any]:
        """As a game's commands take it."""
        return dict.fromkeys(self.marks, True) | {
            "creature": self.entry.kind.shape.columns(self.entry.creature),
            "count": self.count,
            "side": self.side.value,
            "hidden": self.hidden,
        }

    @property
    def label(self) -> str:
        name, count = local(self.entry.creature.name), self.count
        return name if count == 1 else gettext("{count} × {name}").format(count=count, name=name)


@dataclass(frozen=True)
class Plan:
    picks: tuple[Pick, ...] = ()
    name: str = ""
    notes: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)  # the game's own

    @classmethod
    def of(cls, encounter: Encounter) -> "Plan":
        picks = tuple(Pick.of(row, encounter.campaign.game) for row in encounter.groups.all())
        return cls(picks, encounter.name, encounter.notes, encounter.options)

    @property
    def title(self) -> str:
        """For the GM's eyes only: without a name of its own, it names hidden creatures too."""
        return self.name or ", ".join(pick.label for pick in self.picks) or gettext("No name yet")

    @property
    def has_badges(self) -> bool:
        return any(pick.hidden or pick.side is Side.HEROES for pick in self.picks)

    @property
    def has_writing(self) -> bool:
        return bool(self.name or self.notes)

    def as_start(self, heroes: Iterable[str], *, way: str = "") -> Command:
        """`way` is one of the game's `other_starts`."""
        order = Command("start_fight", self.as_reinforcements(heroes).args)
        return order.plus(name=self.name, **{**self.options, **({way: True} if way else {})})

    def as_reinforcements(self, heroes: Iterable[str]) -> Command:
        groups = [pick.group for pick in self.picks]
        return Command("reinforce", {"heroes": list(heroes), "groups": groups})
