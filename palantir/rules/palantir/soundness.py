"""States that no play leads to, even with the GM's leave, and that other rules never expect."""

from collections.abc import Iterator, Sequence

from palantir.rules.palantir.effects import Does, Power
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.refusal import Refusal

# The path to a field of the hero, and what is wrong with it.
Flaw = tuple[tuple[str | int, ...], Refusal]


def flaws(hero: Hero) -> Iterator[Flaw]:
    if hero.endurance > hero.max_endurance:
        yield ("endurance",), Refusal("too_large", most=hero.max_endurance)
    for index in _repeats(hero.talents):
        yield ("talents", index), Refusal("given_twice")
    for index in _repeats([item.id for item in hero.items]):
        yield ("items", index, "id"), Refusal("given_twice")
    carriers = {item.id for item in hero.items if item.kind is Kind.CARRIER}
    for index, item in enumerate(hero.items):
        yield from _within(("items", index), _of_item(item, carriers))
    if hero.people and hero.people.gift:
        yield from _within(("people", "gift"), _of_power(hero.people.gift))


def _of_item(item: Item, carriers: set[str]) -> Iterator[Flaw]:
    if item.name in ("", {}):
        yield ("name",), Refusal("required")
    if item.inside and item.inside not in carriers:
        yield ("inside",), Refusal("not_a_carrier")
    if item.inside and item.kind is Kind.CARRIER:
        yield ("inside",), Refusal("cannot_be_carried", name=item.name)
    if item.inside and item.equipped:
        yield ("equipped",), Refusal("cannot_equip", name=item.name)
    if item.coins and item.kind is not Kind.CARRIER:
        yield ("coins",), Refusal("not_a_carrier")
    if item.usage is not None and item.count is not None:
        yield ("count",), Refusal("usage_or_count")
    for index, power in enumerate(item.powers):
        yield from _within(("powers", index), _of_power(power))


def _of_power(power: Power) -> Iterator[Flaw]:
    for index, effect in enumerate(power.effects):
        if effect.does is Does.EXTRA_DAMAGE and not effect.dice:
            yield ("effects", index, "dice"), Refusal("required")


def _within(place: tuple[str | int, ...], found: Iterator[Flaw]) -> Iterator[Flaw]:
    return (((*place, *path), refusal) for path, refusal in found)


def _repeats(keys: Sequence[str]) -> list[int]:
    return [index for index, key in enumerate(keys) if key in keys[:index]]
