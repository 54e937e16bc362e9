"""Making a hero: a few choices, each of which can be left to the dice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TypeVar

from palantir.rules.dice import Dice, Die
from palantir.rules.names import Name, Word
from palantir.rules.piogre import granting, heroism, skills, traits
from palantir.rules.piogre.book import DOMAINS, LORE, NAMES, SPECIES, Species
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.terms import CHARACTERISTIC_POINTS, Intention
from palantir.rules.piogre.traits import Kind, Trait
from palantir.rules.refusal import Refusal

T = TypeVar("T")
OWN_SPECIES = "own"
TYPED = ("domain", "subject", "species_name", "name")
# Those against a kind of harm are for the GM to give.
INBORN = tuple(kind for kind in traits.OF_SPECIES if kind not in traits.NAMED)


class Stage(StrEnum):
    SKILL = auto()
    INSTINCT = auto()
    CHARACTERISTICS = auto()
    TRAIT = auto()
    SPECIES = auto()
    NAME = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    name: Word = ""
    level: int = 1
    skill: str = ""
    domain: Name = ""
    instinct: Intention | None = None
    body: int | None = None
    kind: Kind | None = None
    subject: Name = ""  # of a trait that needs a name
    species: str = ""
    species_name: Word = ""
    inborn: tuple[Kind, ...] = ()


def stages(options: Options) -> list[Stage]:
    rules = options.rules
    asked = {
        Stage.INSTINCT: rules.full,
        Stage.CHARACTERISTICS: Module.CHARACTERISTICS in rules,
        Stage.TRAIT: rules.has_traits,
        Stage.SPECIES: Module.SPECIES in rules,
    }
    return [stage for stage in Stage if asked.get(stage, True)]


def flaw(draft: Draft, stage: Stage, options: Options) -> Refusal | None:
    """What a stage still lacks, by the name of the draft's field."""
    skill = options.skills.get(draft.skill)
    needed: dict[Stage, dict[str, object]] = {
        Stage.SKILL: {"skill": skill, "domain": draft.domain or not (skill and skill.has_domain)},
        Stage.INSTINCT: {"instinct": draft.instinct},
        Stage.CHARACTERISTICS: {"body": draft.body is not None},
        Stage.TRAIT: {
            "kind": draft.kind in traits.offered(traits.AT_CREATION, options.rules),
            "subject": draft.subject or draft.kind not in traits.NAMED,
        },
        Stage.SPECIES: {"species_name": draft.species_name or draft.species != OWN_SPECIES},
        Stage.NAME: {"name": draft.name},
    }
    missing = next((name for name, given in needed[stage].items() if not given), None)
    if missing is None:
        return None
    return Refusal("required" if missing in TYPED else "choose_one", field=missing)


def unfinished(draft: Draft, options: Options) -> list[Stage]:
    return [stage for stage in stages(options) if flaw(draft, stage, options)]


def hero_from(draft: Draft, options: Options) -> Hero:
    """As far as the draft goes. A hero who replaces a higher one takes their levels in play."""
    done = set(stages(options)) - set(unfinished(draft, options))
    hero = Hero(id="new", name=draft.name, levels_due=draft.level - 1, rules=options.rules)
    if Stage.SKILL in done:
        hero.skills = (skills.chosen(options.skills[draft.skill], draft.domain),)
    if Stage.INSTINCT in done and draft.instinct:
        hero.instincts = (draft.instinct,)
    if Stage.CHARACTERISTICS in done and draft.body is not None:
        hero.body, hero.mind = draft.body, CHARACTERISTIC_POINTS - draft.body
    if Stage.TRAIT in done and draft.kind:
        hero.traits = (granting.trait_of(draft.kind, draft.subject, options.rules),)
    if Stage.SPECIES in done and draft.species:
        species = SPECIES.get(draft.species, Species(draft.species_name, draft.inborn))
        hero.species = species.name
        hero.traits += tuple(map(Trait, dict.fromkeys(species.traits)))
    hero.endurance, hero.heroism = hero.max_endurance, heroism.AT_FIRST + hero.x(Kind.HEROIC)
    return hero


@dataclass(frozen=True)
class Roller:
    dice: Dice
    options: Options
    taken: Collection[str] = ()  # names

    def _pick(self, among: Sequence[T]) -> T:
        return among[self.dice.roll([Die(len(among), "choice")], "")[0] - 1]

    def _domain(self, key: str) -> Name:
        return self._pick(DOMAINS.get(key) or LORE)

    def again(self, draft: Draft, stage: Stage) -> Draft:
        match stage:
            case Stage.SKILL:
                skill = self._pick(list(self.options.skills.values()))
                domain = self._domain(skill.key) if skill.has_domain else ""
                return replace(draft, skill=skill.key, domain=domain)
            case Stage.INSTINCT:
                return replace(draft, instinct=self._pick(list(Intention)))
            case Stage.CHARACTERISTICS:
                return replace(draft, body=self._pick((1, 2)))
            case Stage.TRAIT:
                kinds = traits.offered(traits.LEARNABLE, self.options.rules)
                kind = self._pick([each for each in kinds if each is not Kind.OWN])
                subject = self._pick(LORE) if kind is Kind.KNOWLEDGE else ""
                return replace(draft, kind=kind, subject=subject)
            case Stage.SPECIES:
                return replace(draft, species=self._pick(("", *SPECIES)))
            case Stage.NAME:
                free = [name for name in NAMES if name not in self.taken]
                return replace(draft, name=self._pick(free or NAMES))

    def the_rest(self, draft: Draft) -> Draft:
        """What has been chosen stays. What only its player can word is left for them."""
        for stage in stages(self.options):
            lack = flaw(draft, stage, self.options)
            if lack and lack.field == "domain":
                draft = replace(draft, domain=self._domain(draft.skill))
            elif lack and lack.field == "subject" and draft.kind is Kind.KNOWLEDGE:
                draft = replace(draft, subject=self._pick(LORE))
            elif lack and lack.field not in ("subject", "species_name"):
                draft = self.again(draft, stage)
        return draft
