"""Changing a number by hand. The rules advise, and the GM decides."""

from dataclasses import replace
from typing import Literal

from palantir.rules import limits
from palantir.rules.kids import health, levels
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import TOP_LEVEL, Hero
from palantir.rules.kids.play import AnyHero, Mine, MyHero, Play, command
from palantir.rules.kids.table import Fighter
from palantir.rules.kids.terms import HARDEST, HIGHEST, MOST_XP, Characteristic, Skill, Small
from palantir.rules.names import Title, Word
from palantir.rules.notation import Change, changed
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal

Count = Literal["hit_points", "coins", "xp", "max_hit_points", "level", "struggles"]

BOUNDS: dict[str, tuple[int, int]] = {
    "coins": (0, limits.COINS),
    "xp": (0, MOST_XP),
    "max_hit_points": (1, limits.NUMBER),
    "level": (1, TOP_LEVEL),
    "struggles": (0, HARDEST),
    **dict.fromkeys([*Characteristic, *Skill], (0, HIGHEST)),
}
PLAYERS_OWN = ("hit_points", "coins", "xp")


@command.anyone
def adjust(play: Play, who: Mine, value: Count | Characteristic | Skill, change: str = "") -> None:
    """For a skill, it is the levels that change."""
    if value not in PLAYERS_OWN:
        play.require_gm()
    if value == "hit_points":
        _adjust_hit_points(play, who, change)
    elif isinstance(who, Foe):
        _adjust_foe(play, who, value, change)
    else:
        _adjust_hero(play, who, value, change)


def _adjust_hit_points(play: Play, who: Fighter, change: str) -> None:
    if isinstance(who, Hero) and who.status is Status.DEAD:
        raise Refusal("cannot_act", who=who.name)
    # Nobody earns XP from a creature that they have never seen.
    least = 1 if isinstance(who, Foe) and who.hidden else 0
    was = who.hit_points
    now = changed(was, change, least, who.max_hit_points)
    # As typed, or a blow that fells a creature would tell how much it had left.
    typed = Change.read(change)
    amount = abs(typed.amount if typed.relative and isinstance(who, Foe) else now - was)
    play.tell_of(who, "lost" if now < was else "regained", amount=amount)
    if now < was:
        health.lose(play, who, was - now, by=play.table.acting)
    else:
        health.regain(who, now - was)


def _adjust_hero(play: Play, hero: Hero, value: str, change: str) -> None:
    was = hero.skills.get(value, 0) if isinstance(value, Skill) else getattr(hero, value)
    now = changed(was, change, *BOUNDS[value])
    if isinstance(value, Skill):
        levels.set_levels(hero, value, now)
    else:
        setattr(hero, value, now)
    hero.hit_points = min(hero.hit_points, hero.max_hit_points)
    play.tell_of(hero, "adjusted", value=value, was=was, now=now)


def _adjust_foe(play: Play, foe: Foe, value: str, change: str) -> None:
    columns: dict[str, str] = {
        "max_hit_points": "hit_points",
        "level": "level",
        Skill.MELEE: "melee_levels",
        Skill.SHOOTING: "shooting_levels",
        **{each: str(each) for each in Characteristic},
    }
    column = columns.get(value)
    if column is None:
        raise Refusal("invalid", field="value")
    was = getattr(foe.creature, column)
    now = changed(was, change, *((1, HIGHEST) if value == "level" else BOUNDS[value]))
    foe.creature = replace(foe.creature, **{column: now})  # type: ignore[arg-type]
    foe.hit_points = min(foe.hit_points, foe.max_hit_points)
    play.whisper("adjusted", who=foe.name, value=value, was=was, now=now)


@command.gm
def nudge(play: Play, who: Mine, by: Literal["-1", "1"]) -> None:
    """The GM's modifier to the dice of someone's next roll."""
    who.modifier = max(-HIGHEST, min(HIGHEST, who.modifier + int(by)))
    play.tell_of(who, "nudged", modifier=who.modifier)


@command.gm
def set_language(play: Play, hero: AnyHero, language: Title, rank: Small = 0) -> None:
    levels.set_language(hero, language, rank)
    play.tell_of(hero, "language_set", name=language, now=rank)


@command.anyone
def set_native_tongue(play: Play, hero: MyHero, language: Word = "") -> None:
    levels.set_language(hero, language, 0)
    hero.native_tongue = language
    play.tell_of(hero, "native_tongue_set", ability=("native_tongue", language))
