"""An encounter as the GM has it in mind, whether it comes from the builder or from its rows."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext

from bestiary.entries import BUILT_IN, CREATURE, entry_of
from combat.models import Encounter, EncounterGroup
from palantir.campaigns.columns import Shape
from palantir.rules.palantir.fights import Group
from palantir.rules.palantir.foe import Side
from palantir.rules.step import Command
from palantir.wording.wording import local

GROUP = Shape(Group)


@dataclass(frozen=True)
class Pick:
    key: str  # of its bestiary entry; empty for a creature on the fly
    group: Group

    @classmethod
    def of(cls, row: EncounterGroup) -> "Pick":
        if row.built_in:
            key, creature = row.built_in, BUILT_IN[row.built_in].creature
        elif row.own:
            key, creature = row.own.id, entry_of(row.own).creature
        else:
            key, creature = "", CREATURE.read(row.on_the_fly)
        return cls(key, Group(creature, row.count, Side(row.side), row.hidden, row.leader))

    def row_in(self, encounter: Encounter) -> EncounterGroup:
        group, built_in = self.group, self.key in BUILT_IN
        return EncounterGroup(
            encounter=encounter,
            built_in=self.key if built_in else None,
            own_id=self.key if self.key and not built_in else None,
            on_the_fly=None if self.key else CREATURE.columns(group.creature),
            count=group.count,
            side=group.side,
            hidden=group.hidden,
            leader=group.leader,
        )

    @property
    def label(self) -> str:
        name, count = local(self.group.creature.name), self.group.count
        return name if count == 1 else gettext("{count} × {name}").format(count=count, name=name)


@dataclass(frozen=True)
class Plan:
    picks: tuple[Pick, ...] = ()
    name: str = ""
    notes: str = ""
    loot_coins: int = 0
    loot: tuple[str, ...] = ()

    @classmethod
    def of(cls, encounter: Encounter) -> "Plan":
        picks = tuple(map(Pick.of, encounter.groups.all()))
        loot = tuple(encounter.loot)
        return cls(picks, encounter.name, encounter.notes, encounter.loot_coins, loot)

    @property
    def groups(self) -> tuple[Group, ...]:
        return tuple(pick.group for pick in self.picks)

    @property
    def title(self) -> str:
        """For the GM's eyes only: without a name of its own, it names hidden creatures too."""
        return self.name or ", ".join(pick.label for pick in self.picks) or gettext("No name yet")

    @property
    def has_marks(self) -> bool:
        return any(group.hidden or group.side is Side.HEROES for group in self.groups)

    @property
    def has_writing(self) -> bool:
        return bool(self.name or self.notes or self.loot_coins or self.loot)

    def as_start(self, heroes: Iterable[str], *, surprise: bool) -> Command:
        return Command("start_fight", self.as_reinforcements(heroes).args).plus(
            name=self.name, surprise=surprise, loot_coins=self.loot_coins, loot=list(self.loot)
        )

    def as_reinforcements(self, heroes: Iterable[str]) -> Command:
        groups = [GROUP.columns(group) for group in self.groups]
        return Command("reinforce", {"heroes": list(heroes), "groups": groups})
