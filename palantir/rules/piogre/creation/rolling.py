"""Leaving a choice, or all of them, to the dice."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from palantir.rules.dice import Dice, pick
from palantir.rules.names import Name
from palantir.rules.piogre import traits
from palantir.rules.piogre.book import DOMAINS, SPECIES
from palantir.rules.piogre.creation.draft import Draft, Stage, flaw, stages
from palantir.rules.piogre.creation.random_tables import TABLES, Tables, kit_of, short, words_of
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.terms import Intention
from palantir.rules.piogre.traits import Kind
from palantir.rules.tables.table import Entry


@dataclass(frozen=True)
class Roller:
    dice: Dice
    options: Options
    taken: Collection[str] = ()  # names
    tables: Tables = field(default_factory=lambda: TABLES)

    def _draw(self, key: str) -> Entry:
        return self.tables[key].roll(self.dice)[1]

    def _knowledge(self) -> Name:
        return short(self._draw("knowledge").name)

    def _domain(self, key: str) -> Name:
        return pick(self.dice, DOMAINS[key]) if DOMAINS.get(key) else self._knowledge()

    def _name(self) -> str:
        name = short(self._draw("names").name)
        free = [each for each in words_of(self.tables["names"]) if each not in self.taken]
        return str(pick(self.dice, free) if free and name in self.taken else name)

    def again(self, draft: Draft, stage: Stage) -> Draft:
        match stage:
            case Stage.SKILL:
                skill = pick(self.dice, list(self.options.skills.values()))
                domain = self._domain(skill.key) if skill.has_domain else ""
                return replace(draft, skill=skill.key, domain=domain)
            case Stage.INSTINCT:
                return replace(draft, instinct=pick(self.dice, list(Intention)))
            case Stage.CHARACTERISTICS:
                return replace(draft, body=pick(self.dice, (1, 2)))
            case Stage.TRAIT:
                kinds = traits.offered(traits.LEARNABLE, self.options.rules)
                kind = pick(self.dice, [each for each in kinds if each is not Kind.OWN])
                subject = self._knowledge() if kind is Kind.KNOWLEDGE else ""
                return replace(draft, kind=kind, subject=subject)
            case Stage.SPECIES:
                return replace(draft, species=pick(self.dice, ("", *SPECIES)))
            case Stage.NAME:
                return replace(draft, name=self._name())

    def the_rest(self, draft: Draft) -> Draft:
        """What has been chosen stays. What only its player can word is left for them."""
        for stage in stages(self.options):
            lack = flaw(draft, stage, self.options)
            if lack and lack.field == "domain":
                draft = replace(draft, domain=self._domain(draft.skill))
            elif lack and lack.field == "subject" and draft.kind is Kind.KNOWLEDGE:
                draft = replace(draft, subject=self._knowledge())
            elif lack and lack.field not in ("subject", "species_name"):
                draft = self.again(draft, stage)
        if draft.past:
            return draft
        past = self._draw("pasts")
        return replace(draft, past=past.name, kit=kit_of(past))
