"""What a level gives: a point of a characteristic, a level of skill and a hit point."""

from palantir.rules import limits
from palantir.rules.kids.hero import MOST_LANGUAGES, Hero, Language, Level
from palantir.rules.kids.play import MyHero, Play, command
from palantir.rules.kids.terms import HIGHEST, Characteristic, Skill
from palantir.rules.names import Word, folded
from palantir.rules.refusal import Refusal


def set_levels(hero: Hero, skill: Skill, levels: int) -> None:
    hero.skills = {each: n for each, n in (hero.skills | {skill: levels}).items() if n}


def set_language(hero: Hero, name: str, levels: int) -> None:
    old = hero.language(name)
    if levels and folded(name) == folded(hero.native_tongue):
        raise Refusal("native_already", field="language")
    every = hero.languages if old in hero.languages else (*hero.languages, old)
    changed = (Language(old.name, levels) if each == old else each for each in every)
    hero.languages = tuple(each for each in changed if each.levels)
    if len(hero.languages) > MOST_LANGUAGES:
        raise Refusal("too_many", field="language", most=MOST_LANGUAGES)


def train(hero: Hero, skill: Skill | None, language: str = "") -> None:
    """One more level, in the language if one is named."""
    if language:
        set_language(hero, language, min(HIGHEST, hero.language(language).levels + 1))
    elif skill:
        set_levels(hero, skill, min(HIGHEST, hero.skills.get(skill, 0) + 1))
    else:
        raise Refusal("choose_a_skill", field="skill")


def grow(hero: Hero, characteristic: Characteristic) -> None:
    setattr(hero, characteristic, min(HIGHEST, hero.value(characteristic) + 1))
    hero.level += 1
    hero.max_hit_points = min(limits.NUMBER, hero.max_hit_points + 1)
    if hero.hit_points:
        hero.hit_points = min(hero.max_hit_points, hero.hit_points + 1)


@command.anyone
def level_up(
    play: Play,
    hero: MyHero,
    level: Level,
    characteristic: Characteristic,
    skill: Skill | None = None,
    language: Word = "",
) -> None:
    """`level` is the one to reach, so that two screens cannot both take it."""
    if level != hero.level + 1:
        raise Refusal("already_answered")
    if not hero.level_due:
        play.forbid("level_not_due", who=hero.name)
    train(hero, skill, language)
    grow(hero, characteristic)
    play.tell_of(
        hero, "levelled", level=level, characteristic=characteristic, ability=(skill, language)
    )
