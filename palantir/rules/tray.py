"""The dice tray: any roll, by anyone. Its things are the names of the seats."""

from itertools import islice

from palantir.rules import expressions, usage
from palantir.rules.aid import Handling
from palantir.rules.commands import Commands
from palantir.rules.dice import Die, Thrown
from palantir.rules.expressions import Luck, Sum, Usage
from palantir.rules.names import Title
from palantir.rules.notation import Pool
from palantir.rules.refusal import Refusal
from palantir.rules.step import Audience

command = Commands()


@command.anyone
def roll_dice(play: Handling[str], expression: Title, secret: bool = False) -> None:
    if secret:
        play.audience = Audience.ACTOR
    who = play.things[play.actor.seat]
    try:
        match expressions.read(expression):
            case Sum() as added:
                _add_up(play, who, expression, added)
            case Usage(sides):
                _use(play, who, sides)
            case Luck(most, sides):
                thrown = play.throw(Pool(1, sides), "tray", who)
                kind = "tray_lucky" if thrown.total <= most else "tray_unlucky"
                play.tell(kind, roller=who, most=most, sides=sides, thrown=[thrown])
    except Refusal as refusal:
        refusal.field = "expression"
        raise


def _add_up(play: Handling[str], who: str, text: str, added: Sum) -> None:
    dice = [Die(each.sides, "tray") for each in added.handfuls for _ in range(each.count)]
    faces, total, thrown = iter(play.dice.roll(dice, who)), added.bonus, []
    for each in added.handfuls:
        fallen = list(islice(faces, each.count))
        if each.keep < each.count:
            fallen.sort(reverse=not each.lowest)
        kept, dropped = tuple(fallen[: each.keep]), tuple(fallen[each.keep :])
        total += each.times * sum(kept)
        thrown.append(Thrown(each.sides, kept))
        if dropped:
            thrown.append(Thrown(each.sides, dropped, dropped=True))
    play.tell("tray_total", roller=who, text=text, total=total, thrown=thrown)


def _use(play: Handling[str], who: str, sides: int) -> None:
    if sides not in usage.SIZES:
        raise Refusal("not_a_usage_die")
    thrown = play.throw(Pool(1, sides), "tray", who)
    left = usage.after(sides, thrown.total)
    kind = "tray_held" if left == sides else "tray_stepped" if left else "tray_emptied"
    play.tell(kind, roller=who, sides=sides, left=left, thrown=[thrown])
