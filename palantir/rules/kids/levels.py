"""Experience, and what a level gives."""

from palantir.rules import limits
from palantir.rules.commands import Many
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import MOST_LANGUAGES, Hero, Language, Level
from palantir.rules.kids.play import AnyHero, MyHero, Play, command
from palantir.rules.kids.table import Fighter
from palantir.rules.kids.terms import HIGHEST, MOST_XP, Characteristic, Skill, Xp
from palantir.rules.labels import Side
from palantir.rules.mustering import present
from palantir.rules.names import Word, folded
from palantir.rules.refusal import Refusal


def _earn(play: Play, heroes: list[Hero], amount: int) -> None:
    if not heroes:
        return
    play.tell("earned", names=[hero.name for hero in heroes], amount=amount)
    for hero in heroes:
        was_due, hero.xp = hero.level_due, min(MOST_XP, hero.xp + amount)
        if hero.level_due and not was_due:
            play.tell_of(hero, "level_due")


def share_out(play: Play, foe: Foe, finisher: Fighter | None = None) -> None:
    """The finisher gets an adversary's worth, and every other hero half of it."""
    if foe.paid or foe.side is not Side.ENEMIES:
        return
    foe.paid, party, worth = True, play.table.party, foe.creature.worth
    _earn(play, [hero for hero in party if hero is finisher], worth)
    _earn(play, [hero for hero in party if hero is not finisher], worth // 2)


@command.gm
def grant_xp(play: Play, amount: Xp, heroes: Many[AnyHero] = ()) -> None:
    if not amount:
        raise Refusal("too_small", field="amount", least=1)
    _earn(play, present(heroes), amount)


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
