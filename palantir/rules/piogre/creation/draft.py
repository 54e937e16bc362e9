"""The few choices that make a hero, as far as they have got."""

from dataclasses import dataclass
from enum import StrEnum, auto

from palantir.rules.names import Name, Text, Word
from palantir.rules.piogre import granting, heroism, skills, traits
from palantir.rules.piogre.book import SPECIES, Species
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.sheet import Item
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.terms import CHARACTERISTIC_POINTS, Intention
from palantir.rules.piogre.traits import Kind, Trait
from palantir.rules.refusal import Refusal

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
    past: Text = ""
    kit: tuple[Name, ...] = ()  # what that past has left in the bag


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
    hero.items = tuple(Item(name=name) for name in draft.kit)
    hero.endurance, hero.heroism = hero.max_endurance, heroism.at_first(hero)
    return hero
