"""Rolls that the GM asks for, which wait on the players' screens."""

from dataclasses import replace
from typing import Any

from palantir.rules.commands import Many
from palantir.rules.names import Id
from palantir.rules.palantir import rolls
from palantir.rules.palantir.checks import Roll
from palantir.rules.palantir.circumstances import PLAINLY, Circumstances, How
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.play import AnyHero, Interrupted, Play, command
from palantir.rules.palantir.prompts import (
    Answer,
    AskedRoll,
    Exposed,
    Gathering,
    HeldRoll,
    Nothing,
    Starving,
    Watching,
)
from palantir.rules.palantir.terms import Attribute, Purpose
from palantir.rules.refusal import Refusal
from palantir.rules.step import Audience


def chosen(heroes: tuple[Hero, ...], *, awake: bool = True) -> list[Hero]:
    """Those of the ticked heroes who can take part, each once."""
    taking_part = {h.id: h for h in heroes if (h.able if awake else h.present)}
    if not taking_part:
        raise Refusal("nobody_chosen", field="heroes")
    return list(taking_part.values())


@command.gm
def ask_roll(play: Play, attribute: Attribute, how: How, heroes: Many[AnyHero] = ()) -> None:
    asked = chosen(heroes)
    if how.secret:
        play.audience = Audience.GM
        for hero in asked:
            rolls.make(play, hero, attribute, Nothing(), how=how, event="tested")
        return
    gathering = Gathering(play.new_id(), attribute)
    put_results_away(play)
    play.ask(gathering)
    for hero in asked:
        play.ask(
            AskedRoll(
                play.new_id(),
                hero.id,
                attribute,
                Nothing(gathering.id),
                modifiers=tuple(how.modifiers),
                threshold=how.threshold,
            )
        )
    play.tell("roll_asked", attribute=attribute, names=[hero.name for hero in asked])


def put_results_away(play: Play) -> None:
    """The story has moved on from the asked rolls that everyone has answered."""
    for gathering in play.table.waiting_on(Gathering):
        if not still_out(play.table.waiting_on(AskedRoll), gathering):
            play.close(gathering)


def still_out(asked: list[AskedRoll], gathering: Gathering) -> list[AskedRoll]:
    return [each for each in asked if each.stakes == Nothing(gathering.id)]


def can_answer(hero: Hero, asked: AskedRoll) -> bool:
    """Fire and water do not wait for a hero to wake."""
    return hero.able or asked.purpose is Purpose.WOUND


def as_asked(asked: AskedRoll, how: Circumstances) -> Circumstances:
    """The GM's threshold stands, whatever the player has typed."""
    return replace(how, threshold=asked.threshold or how.threshold)


def roll_asked(play: Play, asked: AskedRoll, how: Circumstances = PLAINLY) -> None:
    hero = play.hero(asked.hero)
    details: dict[str, Any] = {}
    match asked.stakes:
        case Exposed(peril=peril):
            event, details = "faced_peril", {"peril": peril}
        case Watching():
            event = "watched"
        case Starving():
            event = "starved"
        case Nothing():
            event = "tested"
        case _:
            event = "wound_rolled"
    how = as_asked(asked, how)
    rolls.make(
        play,
        hero,
        asked.attribute,
        asked.stakes,
        asked.purpose,
        how,
        asked.modifiers,
        event=event,
        **details,
    )


@command.anyone
def answer_roll(play: Play, prompt: Id, how: How) -> None:
    asked = play.answer(prompt, AskedRoll)
    hero = play.hero(asked.hero)
    rolls.all_play_on(play, hero)
    if not can_answer(hero, asked):
        raise Interrupted
    roll_asked(play, asked, how)


@command.gm
def roll_for_everyone(play: Play) -> None:
    """Roll all that the players have not, and accept the failures that they were mulling over."""
    waiting = play.table.waiting_on(AskedRoll)
    if not waiting and not play.table.waiting_on(HeldRoll):
        raise Refusal("already_answered")
    for held in play.table.waiting_on(HeldRoll):
        rolls.accept(play, held, aloud=True)
    for asked in waiting:
        play.close(asked)
        hero = play.hero(asked.hero)
        rolls.all_play_on(play, hero)
        if can_answer(hero, asked):
            roll_asked(play, asked)


@command.gm
def dismiss_gathering(play: Play, prompt: Id) -> None:
    gathering = play.answer(prompt, Gathering)
    play.whisper("gathering_closed", attribute=gathering.attribute)
    for asked in still_out(play.table.waiting_on(AskedRoll), gathering):
        play.close(asked)


@command.gm
def withdraw_roll(play: Play, prompt: Id) -> None:
    asked = play.answer(prompt, AskedRoll)
    play.tell_of(play.hero(asked.hero), "roll_withdrawn")


@rolls.follow.register
def _gather(stakes: Nothing, play: Play, hero: Hero, roll: Roll) -> None:
    gathering = play.table.prompts.get(stakes.gathering or "")
    if isinstance(gathering, Gathering):
        answer = Answer(hero.name, roll.result, roll.total, roll.check.threshold)
        play.ask(replace(gathering, answers=(*gathering.answers, answer)))
