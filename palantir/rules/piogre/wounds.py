"""Wounds: taken, named by the GM, and healed. `sheet.py` says what they forbid."""

from dataclasses import replace

from palantir.rules.commands import Many
from palantir.rules.names import Id, Word
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import Anyone, Play, command
from palantir.rules.piogre.sheet import MOST_WOUNDS, Sheet, Wound
from palantir.rules.refusal import Refusal


@command.gm
def wound(play: Play, who: Anyone) -> None:
    play.require(Module.ENDURANCE)
    awake, could_test = not who.unconscious, who.can_test
    who.wounds = (*who.wounds, Wound(play.new_id()))[:MOST_WOUNDS]
    play.tell_of(who, "wounded")
    if awake and who.unconscious:
        play.tell_of(who, "fell")
    elif could_test and not who.can_test:
        play.tell_of(who, "crippled")


def wound_of(who: Sheet, id_: str) -> Wound:
    for each in who.felt_wounds:
        if each.id == id_:
            return each
    raise Refusal("gone")


@command.gm
def name_wound(play: Play, who: Anyone, wound: Id, name: Word = "", hampers: Many[Id] = ()) -> None:
    listed = tuple(key for key in play.table.options.skills if key in hampers)
    named = replace(wound_of(who, wound), name=name, hampers=listed)
    who.wounds = tuple(named if each.id == wound else each for each in who.wounds)
    play.tell_of(who, "wound_named" if name else "wound_unnamed", name=name)


@command.gm
def heal(play: Play, who: Anyone, wound: Id) -> None:
    healed, awake = wound_of(who, wound), not who.unconscious
    who.wounds = tuple(each for each in who.wounds if each is not healed)
    play.tell_of(who, "healed")
    if not (awake or who.unconscious):
        play.tell_of(who, "woke")
