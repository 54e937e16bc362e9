"""Changing a number by hand. The rules advise, and the GM decides."""

from typing import Literal

from palantir.rules import limits, party
from palantir.rules.commands import Many
from palantir.rules.names import Word
from palantir.rules.notation import Change, changed
from palantir.rules.piogre import endurance
from palantir.rules.piogre.book import THREATS
from palantir.rules.piogre.characters import TOP_LEVEL, Character, protection
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import AnyFoe, Anyone, Mine, Play, command
from palantir.rules.piogre.terms import DEFENCE, HIGHEST, Positive
from palantir.rules.piogre.words import recognised
from palantir.rules.refusal import Refusal

Value = Literal["endurance", "heroism", "body", "mind", "base_endurance", "level", "levels_due"]

BOUNDS = {"base_endurance": (1, HIGHEST), "level": (1, TOP_LEVEL)}


@command.anyone
def adjust(play: Play, who: Mine, value: Value, change: str = "") -> None:
    """A player minds their hero's endurance, and may spend heroism on a heroic action."""
    if value == "endurance":
        return _adjust_endurance(play, who, change)
    if not hasattr(who, value):
        raise Refusal("invalid", field="value")
    was = getattr(who, value)
    now = changed(was, change, *BOUNDS.get(value, (0, HIGHEST)))
    if value != "heroism" or now > was:
        play.require_gm()
    setattr(who, value, now)
    play.confide(who, "adjusted", value=value, was=was, now=now)


def _adjust_endurance(play: Play, who: Character, change: str) -> None:
    """A loss may go below 0, which is a wound."""
    play.require(Module.ENDURANCE)
    typed = Change.read(change)
    least = -limits.NUMBER if typed.relative else 0
    difference = changed(who.endurance, change, least, who.max_endurance) - who.endurance
    if difference < 0:
        endurance.harm(play, who, -difference)
    else:
        play.tell_of(who, "regained", amount=endurance.regain(who, difference))


@command.gm
def hurt(play: Play, victims: Many[Anyone] = (), amount: Positive = 1, kind: Word = "") -> None:
    """A fall, a blast, a sleepless night: resistances count."""
    play.require(Module.ENDURANCE)
    if not victims:
        raise Refusal("nobody_chosen", field="victims")
    for who in {each.id: each for each in victims}.values():
        endurance.harm(play, who, amount, [recognised(kind, THREATS)])


@command.gm
def adjust_defence(
    play: Play, foe: AnyFoe, value: Literal["body_defence", "mind_defence"], change: str = ""
) -> None:
    """A hero's follow from their bag."""
    was = getattr(foe, value)
    now = changed(was, change, DEFENCE, HIGHEST)
    both = {"body_defence": foe.body_defence, "mind_defence": foe.mind_defence, value: now}
    foe.items = protection(**both)
    play.tell_of(foe, "adjusted", value=value, was=was, now=now)


command.gm(party.new_session)
