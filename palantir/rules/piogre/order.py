"""Module D: the order of a sequence, from a roll of perception."""

from collections import Counter

from palantir.rules.commands import Many
from palantir.rules.piogre import skills
from palantir.rules.piogre.characters import Character
from palantir.rules.piogre.checks import Check
from palantir.rules.piogre.circumstances import check_for
from palantir.rules.piogre.play import Anyone, Mine, Play, command
from palantir.rules.piogre.table import Fight, Phase, Table
from palantir.rules.piogre.targets import in_sight
from palantir.rules.piogre.traits import Kind
from palantir.rules.refusal import Refusal


def unplaced(table: Table) -> list[Character]:
    """A hidden creature rolls once it has shown itself."""
    if not (table.fight and table.in_sequence):
        return []
    return [who for who in table.fighters if who.id not in table.fight.scores and in_sight(who)]


def tied(fight: Fight) -> set[str]:
    counted = Counter(fight.scores.values())
    return {id_ for id_, score in fight.scores.items() if score and counted[score] > 1}


def ties_with_previous(fight: Fight, id_: str) -> bool:
    ahead = fight.order[: fight.order.index(id_)] if id_ in fight.order else ()
    return id_ in tied(fight) and any(fight.scores[each] == fight.scores[id_] for each in ahead)


def perception(table: Table, who: Character) -> Check:
    return check_for(who, skills.needed(table.options, who, "perception"))


@command.anyone
def roll_order(play: Play, who: Many[Mine] = ()) -> None:
    """Only the main die and the skill count: there is no difficulty, and so no critical."""
    asked = {each.id for each in who}
    rolling = [each for each in unplaced(play.table) if each.id in asked]
    if not rolling:
        raise Refusal("already_answered")
    for each in rolling:
        roll = play.roll(each, perception(play.table, each))
        play.tell_of(each, "rolled_order", score=roll.total, ranking=roll)
        _place(play, each, roll.total)


def place_the_helpless(play: Play) -> None:
    for who in unplaced(play.table):
        if not who.can_test:
            _place(play, who, 0)


def _place(play: Play, who: Character, score: int) -> None:
    fight = play.fight
    fight.scores[who.id] = score
    if fight.phase is Phase.UNDER_WAY:
        lower = (place for place, id_ in enumerate(fight.order) if fight.scores[id_] < score)
        order = list(fight.order)
        order.insert(next(lower, len(order)), who.id)
        quick = [who.id] if score and who.has(Kind.QUICK) else []
    else:
        # Until the GM settles them, ties go to the heroes, and then to whoever came first.
        arrived = (id_ for id_ in (*fight.heroes, *fight.foes) if id_ in fight.scores)
        order = sorted(arrived, key=lambda id_: -fight.scores[id_])
        quick = [id_ for id_ in order if fight.scores[id_] and play.anyone(id_).has(Kind.QUICK)]
    for id_ in quick:
        place = order.index(id_)
        if place and order[place - 1] not in quick:
            order[place - 1], order[place] = id_, order[place - 1]
    fight.order = tuple(order)


@command.gm
def move_up(play: Play, who: Anyone) -> None:
    """How the GM settles a tie."""
    order = list(play.fight.order)
    if who.id not in order[1:]:
        raise Refusal("already_answered")
    place = order.index(who.id)
    order[place - 1], order[place] = who.id, order[place - 1]
    play.fight.order = tuple(order)
    play.tell_of(who, "moved_up", target=play.anyone(order[place]).name)
