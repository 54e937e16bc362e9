"""Taking a hero off a paper sheet. What breaks a rule is pointed out, and taken all the same."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from palantir.rules import limits
from palantir.rules.palantir import equipment
from palantir.rules.palantir.book import Background, People, Talent
from palantir.rules.palantir.creation.draft import MOST_IN_ONE, POINTS
from palantir.rules.palantir.creation.flaws import Flaw, advice
from palantir.rules.palantir.creation.inventory import Reading
from palantir.rules.palantir.hero import TALENTS_AT_LEVEL, XP_FOR_LEVEL, Consciousness, Hero
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.terms import Attribute
from palantir.rules.palantir.trade import owned


@dataclass(frozen=True, slots=True, kw_only=True)
class Paper:
    """What the sheet says. A number left blank is None, and follows the rules."""

    name: str
    scores: dict[Attribute, int]
    level: int = 1
    xp: int | None = None
    endurance: int | None = None
    bravery: int | None = None
    coins: int = 0
    people: People | None = None
    backgrounds: tuple[Background, ...] = ()
    talents: dict[str, Talent] = field(default_factory=dict)
    wounded: bool = False
    poisoned: bool = False
    hungry: bool = False
    inventory: tuple[Reading, ...] = ()

    @property
    def items(self) -> list[Item]:
        return [entry.item for entry in self.inventory if entry.item for _ in range(entry.copies)]

    @property
    def listed_coins(self) -> int:
        return sum(entry.coins or 0 for entry in self.inventory)

    @property
    def purse(self) -> int:
        """The same sum in its box and in the list is one purse, written twice."""
        return self.coins if self.coins == self.listed_coins else self.coins + self.listed_coins


def hero_from(paper: Paper, *, id: str) -> Hero:
    hero = Hero(
        id=id,
        name=paper.name,
        scores=dict(paper.scores),
        people=paper.people,
        backgrounds=paper.backgrounds,
        level=paper.level,
        xp=XP_FOR_LEVEL[paper.level - 1] if paper.xp is None else paper.xp,
        endurance=0,
        bravery=1 if paper.bravery is None else paper.bravery,
        coins=min(paper.purse, limits.COINS),
        wounded=paper.wounded,
        poisoned=paper.poisoned,
        hunger=int(paper.hungry),
    )
    hero.set_talents(paper.talents)
    full = hero.max_endurance
    hero.endurance = full if paper.endurance is None else min(paper.endurance, full)
    if not hero.endurance:
        hero.consciousness = Consciousness.STABLE
    _pack(hero, paper.items)
    return hero


def _pack(hero: Hero, items: list[Item]) -> None:
    """With nothing marked as in hand, the first weapons are. Likewise for what is worn."""
    marked = {bool(item.hands) for item in items if item.equipped and item.wearable}
    for number, listed in enumerate(items):
        item = owned(listed, f"item_{number}")
        if item.equipped:
            item = replace(item, equipped=not equipment.in_the_way(hero, item))
        elif bool(item.hands) not in marked:
            item = equipment.ready(hero, item)
        hero.items += (item,)


def warnings(paper: Paper) -> Iterator[Flaw]:
    hero, gained = hero_from(paper, id="new"), paper.level - 1
    spent, due = sum(paper.scores.values()), POINTS + gained
    if spent != due:
        yield Flaw("paper_points", "scores", {"spent": spent, "due": due, "level": paper.level})
    elif sum(max(0, score - MOST_IN_ONE) for score in paper.scores.values()) > gained:
        yield Flaw("paper_peak", "scores", {"most": MOST_IN_ONE, "level": paper.level})
    if paper.endurance not in (None, hero.endurance):
        yield Flaw("paper_endurance", "essences", {"shown": hero.endurance})
    if hero.unconscious:
        yield Flaw("paper_unconscious", "essences")
    if hero.xp < XP_FOR_LEVEL[gained]:
        yield Flaw("paper_xp", "level", {"due": XP_FOR_LEVEL[gained], "level": paper.level})
    if hero.level_due:
        yield Flaw("paper_level_due", "level")
    if len(paper.talents) != TALENTS_AT_LEVEL[gained]:
        counts = {"chosen": len(paper.talents), "due": TALENTS_AT_LEVEL[gained]}
        yield Flaw("paper_talents", "talents", counts | {"level": paper.level})
    if paper.coins and paper.listed_coins:
        yield Flaw("paper_coins", "inventory", {"amount": hero.coins})
    for listed, packed in zip(paper.items, hero.items, strict=True):
        if listed.equipped and not packed.equipped:
            yield Flaw("paper_no_room", "inventory", {"name": listed.name})
    if hero.items:
        yield from (replace(flaw, about="inventory") for flaw in advice(hero))
