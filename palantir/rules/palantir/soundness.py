"""States that no play leads to, even with the GM's leave, and that other rules never expect."""

from collections.abc import Iterator, Sequence

from palantir.rules import usage
from palantir.rules.names import spellings
from palantir.rules.palantir import hero_recipes
from palantir.rules.palantir.book import CATALOGUE, Background, People, Talent, Ware
from palantir.rules.palantir.effects import Does, Power
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.homebrew import Essence, Gauge, OwnCondition, key_of
from palantir.rules.palantir.house import Chapter, House, Rule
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
    yield from _of_rules("own_talents", hero.own_talents)
    for index in _repeats([gauge.key for gauge in hero.essences]):
        yield ("essences", index), Refusal("given_twice")
    for index, gauge in enumerate(hero.essences):
        yield from _within(("essences", index), _of_gauge(gauge))
    for index, affliction in enumerate(hero.afflictions):
        yield from _within(("afflictions", index, "rule"), of_rule(affliction.rule))


def of_house(house: House) -> Iterator[Flaw]:
    for chapter in Chapter:
        yield from _of_rules(chapter, getattr(house, chapter))
    for chapter in (Chapter.ESSENCES, Chapter.SPELLS):
        for index, rule in enumerate(getattr(house, chapter)):
            if rule.condition and not house.condition(rule.condition):
                yield (chapter, index, "condition"), Refusal("no_such_condition")
    for key in house.prices:
        if key not in CATALOGUE:
            yield ("prices", key), Refusal("no_such_ware")


def _of_rules(field: str, rules: Sequence[Rule]) -> Iterator[Flaw]:
    for index, rule in enumerate(rules):
        yield from _within((field, index), of_rule(rule))
    for index in _repeats([key_of(rule.name) for rule in rules]):
        yield (field, index, "name"), Refusal("given_twice")


def of_rule(rule: Rule | None) -> Iterator[Flaw]:
    if rule and not all(spellings(rule.name) or [""]):
        yield ("name",), Refusal("required")
    match rule:
        case Essence(is_die=True) if rule.full not in usage.SIZES:
            yield ("full",), Refusal("not_a_usage_die")
        case OwnCondition():
            for index, effect in enumerate(rule.effects):
                if effect.does not in hero_recipes.STANDING:
                    yield ("effects", index, "does"), Refusal("invalid")
        case People(gift=Power() as gift):
            yield from _within(("gift",), _of_own_power(gift))
        case Talent():
            for field, power in zip(("base", "boost"), rule.powers, strict=False):
                yield from _within((field,), _of_own_power(power))
        case Background():
            for index, item in enumerate(rule.items):
                yield from _within(("items", index), _of_new_item(item))
        case Ware():
            yield from _of_new_item(rule)
            for index, power in enumerate(rule.powers):
                yield from _within(("powers", index), _of_own_power(power))


def _of_own_power(power: Power) -> Iterator[Flaw]:
    yield from _of_power(power)
    for index in hero_recipes.never_paid(power):
        yield ("effects", index), Refusal("never_paid")


def _of_gauge(gauge: Gauge) -> Iterator[Flaw]:
    yield from _within(("essence",), of_rule(gauge.essence))
    yield from _within(("condition",), of_rule(gauge.condition))
    if gauge.left > gauge.essence.full:
        yield ("left",), Refusal("too_large", most=gauge.essence.full)
    if gauge.essence.is_die and gauge.left not in (usage.EMPTY, *usage.SIZES):
        yield ("left",), Refusal("not_a_usage_die")


def _of_new_item(item: Item) -> Iterator[Flaw]:
    yield from _of_item(item, set())
    if item.coins:
        yield ("coins",), Refusal("too_large", most=0)
    if len(item.powers) > 1:  # its id will be its power's key
        yield ("powers",), Refusal("too_many", most=1)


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
    yield from _within(("spell",), of_rule(item.spell))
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
