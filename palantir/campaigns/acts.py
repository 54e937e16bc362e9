"""The one write path. Every change of play is a call of `perform`, and one transaction."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from palantir.campaigns import journal, live, real_dice, rows, undo
from palantir.campaigns.games import Order, game_of, ruleset_for
from palantir.campaigns.ids import new_id
from palantir.campaigns.locking import lock_as
from palantir.campaigns.models import Seat
from palantir.rules.dice import Dice, DiceWanted, Face, KnownDice, RandomDice, RealDice
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Command

SYSTEM_DICE: Dice = RandomDice(random.SystemRandom())


@dataclass(frozen=True)
class Done:
    state: Any = None  # the game's, if the change was played by its rules
    rolled: bool = False  # or asked for real dice


def perform(*, seat: Seat, key: str, order: Order, undoable: bool = True) -> Done:
    """Raises `Refusal` and changes nothing, or commits. The same `key` again does nothing."""
    with transaction.atomic():
        seat = lock_as(seat)
        if journal.has(seat, key) or real_dice.has(seat, key):
            return Done()
        match order:
            case Command("undo", args):
                return _undo(seat, key, str(args.get("entry")))
            case Command("prefer_dice", args):
                real_dice.prefer(seat, real=args.get("real") == "1")
                return Done()
            case Command("cancel_dice", args):
                real_dice.take(seat, str(args.get("prompt")))
                return Done()
            case Command("give_dice", args):
                typed = real_dice.answer(seat, args)
                return _roll(typed.seat, key, typed.command, typed.known, real=typed.real)
            case Command(_, args) if seat.real_dice or args.get("own_dice"):
                return _roll(seat, key, order, (), real=True)
            case _:
                return _play(seat, key, order, (), SYSTEM_DICE, undoable=undoable)


def _roll(seat: Seat, key: str, command: Command, known: Sequence[Face], *, real: bool) -> Done:
    """Play a command as far as the known faces allow, and ask for the next ones."""
    try:
        with transaction.atomic():
            return _play(seat, key, command, known, RealDice() if real else SYSTEM_DICE)
    except DiceWanted as wanted:
        real_dice.ask(seat, key, command, known, wanted)
        return Done(rolled=True)


def _play(
    seat: Seat,
    key: str,
    order: Order,
    known: Sequence[Face],
    fresh: Dice,
    *,
    undoable: bool = True,
) -> Done:
    actor, rewound = seat.actor, None
    if isinstance(order, Command):
        _vet(seat, order)
        if order.name == "amend":
            rewound = undo.rewind_roll(seat, game_of(seat.campaign), order.args)
            actor, order, known = rewound.actor, rewound.command, [*rewound.faces, *known]

    rules = ruleset_for(seat.campaign, order)
    before, dice = rules.load(seat.campaign), KnownDice(known, fresh)
    outcome = rules.step(before, actor, order, dice, new_id)
    changes = list(rows.difference(rules.tables, before, outcome.state))
    saved = rows.write(seat.campaign_id, changes)
    entry = journal.append(
        seat=seat,
        key=key,
        events=rewound.amended(outcome.events) if rewound else outcome.events,
        changes=changes,
        saved=saved if undoable else None,
        replay=journal.Replay(actor, order, dice.rolled) if isinstance(order, Command) else None,
    )
    _spread(seat, players=entry.public or rules.public(before) != rules.public(outcome.state))
    state = outcome.state if rules is game_of(seat.campaign) else None
    return Done(state, rolled=bool(dice.rolled))


def _vet(seat: Seat, command: Command) -> None:
    """The two things that the rules take on trust: amendments, and the ids of seats."""
    if not seat.is_gm and any(name in command.args for name in undo.AMENDMENTS):
        raise Refusal("gm_only")
    named = command.args.get("seat")
    if named and not seat.campaign.seats.filter(id=str(named)).exists():
        raise Refusal("gone")


def _undo(seat: Seat, key: str, ref: str) -> Done:
    game = game_of(seat.campaign)
    before = game.load(seat.campaign)
    undone = undo.take_back(seat, ref)
    # Undoing out of order can leave a prompt with nobody to answer it. A step withdraws those.
    restored = game.load(seat.campaign)
    after = game.step(restored, Actor(seat.id, is_gm=True), lambda _: None, SYSTEM_DICE, new_id)
    rows.write(seat.campaign_id, list(rows.difference(game.tables, restored, after.state)))
    journal.append(seat=seat, key=key, events=after.events)
    shown = undone.public or game.public(before) != game.public(after.state)
    _spread(seat, players=shown, also=undone.seat_id)
    return Done(after.state)


def _spread(seat: Seat, *, players: bool, also: str | None = None) -> None:
    real_dice.withdraw_stale(seat.campaign)
    live.ping(seat.campaign_id, players=players, seat_id=also or seat.id)
