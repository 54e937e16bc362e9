"""The dialogs of 2d6 Adventures: a function here and a template of the same name for each."""

from palantir.campaigns.dialogs import Context, Dialogs, subject_of
from palantir.campaigns.ids import new_id
from palantir.play.kids import choices
from palantir.play.kids.viewpoint import Viewpoint
from palantir.rules.dice import RealDice
from palantir.rules.kids import equipment, healing, learning, magic
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.items import CATALOGUE
from palantir.rules.kids.play import Play, check_of
from palantir.rules.kids.schools import RING
from palantir.rules.kids.terms import SKILLS, Skill
from palantir.rules.refusal import Refusal

dialog: Dialogs[[Viewpoint, Play, str]] = Dialogs("kids/dialogs")


def opened(view: Viewpoint) -> Context | None:
    """The rules' own look-ups decide who may open what, on a step that is never played."""
    if view.seat is None:
        return None
    play = Play(view.table, view.seat.actor, RealDice(), new_id)
    found = dialog.opened(view.sitting, view, play, subject_of(view.sitting))
    return found and {"skills": SKILLS, "schools": RING, "heroes": view.table.party} | found


def _hero_and(play: Play, subject: str) -> tuple[Hero, str]:
    hero_id, _, rest = subject.partition(":")
    return play.my_hero(hero_id), rest


# A hero's


@dialog
def attack(view: Viewpoint, play: Play, subject: str) -> Context:
    return {"attack": choices.of_attack(view, *_hero_and(play, subject))}


@dialog
def cast(view: Viewpoint, play: Play, subject: str) -> Context:
    hero, spell_id = _hero_and(play, subject)
    return choices.of_casting(view, hero, magic.known(hero, spell_id))


@dialog
def tend(view: Viewpoint, play: Play, hero_id: str) -> Context:
    hero = play.my_hero(hero_id)
    return {
        "hero": hero,
        "turn": view.turn_of(hero),
        "check": healing.care(hero, view.difficulty),
        "patients": [view.row(each) for each in healing.patients(view.table)],
    }


@dialog
def level(view: Viewpoint, play: Play, hero_id: str) -> Context:
    hero = play.my_hero(hero_id)
    if not hero.level_due:
        raise Refusal("level_not_due")
    return {"hero": hero, "level": hero.level + 1}


@dialog
def item(view: Viewpoint, play: Play, subject: str) -> Context:
    hero, item_id = _hero_and(play, subject)
    held = equipment.held(hero, item_id)
    return {"hero": hero, "item": held, "companions": view.companions(hero)}


@dialog
def new_item(view: Viewpoint, play: Play, hero_id: str) -> Context:
    return {"hero": play.my_hero(hero_id), "catalogue": CATALOGUE}


@dialog
def coins(view: Viewpoint, play: Play, hero_id: str) -> Context:
    hero = play.my_hero(hero_id)
    return {"hero": hero, "companions": view.companions(hero)}


@dialog
def manage(view: Viewpoint, play: Play, hero_id: str) -> Context:
    hero = play.my_hero(hero_id)
    return view.custody(hero) | {
        "fighting": view.table.fighting(hero),
        "levels": {skill: hero.skills.get(skill, 0) for skill in Skill},
    }


# The GM's


@dialog
def foe(view: Viewpoint, play: Play, foe_id: str) -> Context:
    play.require_gm()
    found = play.foe(foe_id)
    tests = [check_of(found, each, view.difficulty) for each in SKILLS]
    return {"foe": found, "tests": tests}


@dialog
def ask(view: Viewpoint, play: Play, _: str) -> Context:
    play.require_gm()
    return {"heroes": [hero for hero in view.table.party if hero.able]}


@dialog
def xp(view: Viewpoint, play: Play, _: str) -> Context:
    play.require_gm()
    return {}


@dialog
def spell_book(view: Viewpoint, play: Play, school: str) -> Context:
    play.require_gm()
    spells = [each for each in view.table.spell_book.values() if school in ("", each.school)]
    return {"school": school, "spells": sorted(spells, key=lambda each: RING.index(each.school))}


@dialog
def spell(view: Viewpoint, play: Play, key: str) -> Context:
    play.require_gm()
    found = play.spell(key)
    pupils = learning.pupils(view.table, found)
    return {"spell": found, "own": key in view.table.own_spells, "heroes": pupils}


@dialog
def end_fight(view: Viewpoint, play: Play, _: str) -> Context:
    play.require_gm()
    return {"loot": view.loot(play.fight)}


@dialog
def amend(view: Viewpoint, play: Play, entry: str) -> Context:
    play.require_gm()
    return {"entry": entry, "modifiers": range(-4, 5)}
