"""The skills that a character can try, trained or not."""

from dataclasses import replace

from palantir.rules import limits
from palantir.rules.names import Name
from palantir.rules.piogre.book import MOST_SKILLS, SKILLS, Skill, Training, trained
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.sheet import Sheet
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.terms import Access
from palantir.rules.refusal import Refusal

NO_SKILL = "none"  # in place of a ref


def held(options: Options, who: Sheet) -> list[Training]:
    """As the table's list has them now: the GM may have altered a skill since it was learnt."""
    listed = options.skills
    return [replace(each, skill=listed.get(each.skill.key, each.skill)) for each in who.skills]


def lacked(options: Options, who: Sheet) -> list[Training]:
    """A skill with a domain is always among them, for every other domain."""
    whole = {each.skill.key for each in who.skills if not each.domain}
    return [Training(skill) for key, skill in options.skills.items() if key not in whole]


def trained_in(heroes: list[Hero], skill: Skill) -> list[Hero]:
    return [hero for hero in heroes if any(each.skill.key == skill.key for each in hero.skills)]


def barred(training: Training | None) -> bool:
    return bool(training and not training.points and training.skill.access is Access.INITIATE)


def usual(options: Options, who: Sheet) -> list[Training]:
    """Their own, then those that anyone tries with no more ado."""
    common = (each for each in lacked(options, who) if each.skill.access is Access.COMMON)
    return [*held(options, who), *(each for each in common if not each.skill.has_domain)]


def rarer(options: Options, who: Sheet) -> list[Training]:
    mine = usual(options, who)
    return sorted((each for each in lacked(options, who) if each not in mine), key=barred)


def open_to(options: Options, who: Sheet) -> list[Training]:
    return [*held(options, who), *(each for each in lacked(options, who) if not barred(each))]


def likeliest(among: list[Training], *, facing: bool) -> Training | None:
    """Their best way to fight if they are `facing` someone, or else what they do best."""
    return max(among, key=lambda each: (facing and each.skill.harms, each.points), default=None)


def training_in(options: Options, who: Sheet, skill: Skill, domain: Name = "") -> Training:
    """A skill with a domain counts in that domain alone."""
    wanted = trained(skill, domain, 0)
    mine = [each for each in held(options, who) if each.skill.key == skill.key]
    fitting = (each for each in mine if each.is_like(wanted) or not skill.has_domain)
    return next(fitting, wanted)


def needed(options: Options, who: Sheet, key: str) -> Training:
    """One that the rules call for, which outlives being dropped from the table's list."""
    return training_in(options, who, options.skills.get(key, SKILLS[key]))


def by_ref(options: Options, who: Sheet, ref: str) -> Training:
    for training in held(options, who):
        if training.ref == ref:
            return training
    key, _, domain = ref.partition(":")
    if key not in options.skills:
        raise Refusal("gone", field="skill")
    return training_in(options, who, options.skills[key], domain[: limits.NAME_LENGTH])


def tried(options: Options, who: Sheet, ref: str) -> Training | None:
    return None if ref == NO_SKILL else by_ref(options, who, ref)


def chosen(skill: Skill, domain: Name, points: int = 1) -> Training:
    if skill.has_domain and not domain:
        raise Refusal("needs_a_domain", field="domain", name=skill.name)
    return trained(skill, domain, points)


def train(who: Sheet, training: Training) -> None:
    """With 0 points, the skill is forgotten."""
    if not any(each.is_like(training) for each in who.skills):
        who.skills += (training,)
    changed = (training if each.is_like(training) else each for each in who.skills)
    who.skills = tuple(each for each in changed if each.points)
    if len(who.skills) > MOST_SKILLS:
        raise Refusal("too_many", most=MOST_SKILLS)
