"""What is true of every table, whatever has been played on it."""

import json
from collections import Counter

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from palantir.rules.palantir.hero import Consciousness
from palantir.rules.palantir.items import Kind
from palantir.rules.palantir.table import Table
from palantir.rules.party import Status

TABLE = TypeAdapter(Table)
LARGEST_INTEGER = 2**31 - 1


def holders(table):
    return [table.stash, *table.heroes.values()]


def assert_storable(value):
    """As PostgreSQL's JSON and integer columns would have it."""

    def integer(digits):
        assert abs(int(digits)) <= LARGEST_INTEGER

    def constant(name):
        raise AssertionError(name)

    text = json.dumps(to_jsonable_python(value), ensure_ascii=False)
    json.loads(text.encode(), parse_int=integer, parse_constant=constant)
    assert "\\u0000" not in text


def assert_sound(table):
    assert TABLE.validate_json(TABLE.dump_json(table)) == table
    for hero in table.heroes.values():
        assert hero.endurance <= hero.max_endurance
        assert hero.endurance > 0 or hero.unconscious
        assert (hero.countdown > 0) == (hero.consciousness is Consciousness.DYING)
        assert not (hero.status is Status.DEAD and hero.countdown)
        worn = [item for item in hero.items if item.in_use]
        assert sum(item.hands for item in worn) <= 2
        pieces = Counter(item.piece for item in worn if item.piece)
        assert all(count <= (2 if piece == "plate" else 1) for piece, count in pieces.items())
    assert not any(item.equipped for item in table.stash.items)
    ids = [item.id for holder in holders(table) for item in holder.items]
    assert len(ids) == len(set(ids))
    for holder in holders(table):
        assert holder.coins >= 0
        carriers = {item.id for item in holder.items if item.kind is Kind.CARRIER}
        for item in holder.items:
            assert item.inside is None or (item.inside in carriers and not item.equipped)
            assert item.id in carriers or not item.coins
    for foe in table.fight.foes.values() if table.fight else ():
        assert 0 <= foe.endurance <= foe.max_endurance
        assert 0 <= foe.wounds <= foe.creature.level
