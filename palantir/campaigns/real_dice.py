"""Commands that wait for the faces of dice thrown on the real table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from palantir.campaigns import live
from palantir.campaigns.games import ruleset_for
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign, Seat, WantedDice
from palantir.compiled import compiled
from palantir.rules.dice import DiceWanted, Die, Face, KnownDice, RealDice
from palantir.rules.refusal import Refusal
from palantir.rules.step import Command

FACES = TypeAdapter(list[Face])


@dataclass(frozen=True)
class Typed:
    seat: Seat  # whose command it is, even when the GM gave the faces
    command: Command
    known: list[Face]
    real: bool


@compiled
def _in(campaign_id: str) -> QuerySet[WantedDice]:
    wanted = WantedDice.objects.filter(seat__campaign_id=campaign_id)
    return wanted.select_related("seat").order_by("seat__created_at")


def waiting_for(seat: Seat) -> list[WantedDice]:
    """The GM can always answer."""
    return [each for each in _in(seat.campaign_id) if seat.is_gm or each.seat_id == seat.id]


def has(seat: Seat, key: str) -> bool:
    return any(each.key == key for each in _in(seat.campaign_id))


def prefer(seat: Seat, *, real: bool) -> None:
    seat.real_dice = real
    seat.save(update_fields=["real_dice"])
    live.ping(seat.campaign_id, players=False, seat_id=seat.id)


def ask(seat: Seat, key: str, command: Command, known: Sequence[Face], wanted: DiceWanted) -> None:
    """A seat throws one handful at a time, so this replaces any that it had left unanswered."""
    WantedDice.objects.filter(seat=seat).delete()
    WantedDice.objects.create(
        seat=seat,
        key=key,
        who=wanted.who,
        command=to_jsonable_python(command),
        known=to_jsonable_python(known),
        wanted=to_jsonable_python(wanted.dice),
    )
    live.ping(seat.campaign_id, players=False, seat_id=seat.id)


def take(seat: Seat, id_: str) -> WantedDice:
    waiting = next((each for each in waiting_for(seat) if each.id == id_), None)
    if waiting is None:
        raise Refusal("already_answered")
    waiting.delete()
    live.ping(seat.campaign_id, players=False, seat_id=waiting.seat_id)
    return waiting


def answer(seat: Seat, args: dict[str, Any]) -> Typed:
    """With `app` among the arguments, the app rolls whatever is still missing."""
    waiting = take(seat, str(args.get("prompt")))
    known = FACES.validate_python(waiting.known)
    if not args.get("app"):
        known += [_face(Die(**die), f"die_{n}", args) for n, die in enumerate(waiting.wanted)]
    return Typed(waiting.seat, Command(**waiting.command), known, real=not args.get("app"))


def _face(die: Die, field: str, args: dict[str, Any]) -> Face:
    typed = str(args.get(field, "")).strip()
    if typed not in map(str, range(1, die.sides + 1)):
        raise Refusal("out_of_range", field=field, least=1, most=die.sides)
    return Face(die, int(typed))


def withdraw_stale(campaign: Campaign) -> None:
    """Try each waiting command on the new state, and keep those that still want dice."""
    for waiting in _in(campaign.id):
        seat, command = waiting.seat, Command(**waiting.command)
        known, rules = FACES.validate_python(waiting.known), ruleset_for(campaign, command)
        dice = KnownDice(known, RealDice())
        try:
            rules.step(rules.load(campaign), seat.actor, command, dice, new_id)
        except DiceWanted as wanted:
            if to_jsonable_python(wanted.dice) != waiting.wanted:
                ask(seat, waiting.key, command, known, wanted)
            continue
        except Refusal:
            pass
        waiting.delete()
        live.ping(campaign.id, players=False, seat_id=seat.id)
