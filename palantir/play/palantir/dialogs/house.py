"""Dialogs for the extensions, and for a table's own essences."""

from palantir.play.palantir import hero_actions
from palantir.play.palantir.dialogs.registry import Context, dialog
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir import equipment, essences, sight
from palantir.rules.palantir.book import EXTENSIONS
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.hope import MOST_CRISES
from palantir.rules.palantir.house import Chapter
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.terms import Extension
from palantir.rules.refusal import Refusal


@dialog
def essence(view: Viewpoint, play: Play, subject: str) -> Context:
    """The subject is a hero and one of their essences, as `hero.key`."""
    hero_id, _, key = subject.partition(".")
    hero = play.hero(hero_id)
    gauge = essences.gauge_of(hero, key)
    return {
        "hero": hero,
        "gauge": gauge,
        "controls": view.controls(hero),
        "steps": [sides for sides in essences.STEPS if sides <= gauge.essence.full],
        "brought": key not in view.table.house.rules(Chapter.ESSENCES),
    }


@dialog
def hope(view: Viewpoint, play: Play, subject: str) -> Context:
    play.require_extension(Extension.HOPE)
    hero = play.hero(subject)
    return {"hero": hero, "controls": view.controls(hero), "crises": range(MOST_CRISES + 1)}


@dialog
def terror(view: Viewpoint, play: Play, subject: str) -> Context:
    play.require_gm()
    play.require_extension(Extension.HOPE)
    return {"heroes": view.table.party}


@dialog
def cast(view: Viewpoint, play: Play, subject: str) -> Context:
    hero = equipment.my_item(play, subject).holder
    held = hero_actions.spells(view, hero) if isinstance(hero, Hero) else []
    casting = next((each for each in held if each["item"].id == subject), None)
    if casting is None or not isinstance(hero, Hero):
        raise Refusal("gone")
    turn = view.turn_of(hero)
    foes = [foe for foe in sight.seen_foes(view.table) if foe.within_reach] if turn else []
    return {"hero": hero, "casting": casting, "turn": turn, "targets": [*foes, *view.table.party]}


@dialog
def catalyst(view: Viewpoint, play: Play, subject: str) -> Context:
    play.require_gm()
    play.require_extension(Extension.SORCERY)
    return {
        "hero": play.hero(subject),
        "spells": view.table.house.rules(Chapter.SPELLS),
        "vessels": EXTENSIONS.vessels,
    }
