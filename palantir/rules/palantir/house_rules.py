"""The GM writes the table's own rules, or takes another table's."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from palantir.rules.names import Id, Name, Word
from palantir.rules.palantir import copies, soundness
from palantir.rules.palantir.book import CATALOGUE, People, Talent, Ware
from palantir.rules.palantir.homebrew import Essence, OwnCondition, Spell, key_of
from palantir.rules.palantir.house import Chapter, House, Rule
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.table import Options
from palantir.rules.refusal import Refusal


def set_options(play: Play, **chosen: Any) -> None:
    """Options that are not named stay as they are."""
    play.require_gm()
    was = play.table.options
    now = play.table.options = replace(was, **chosen)
    for option in (each.name for each in fields(Options)):
        value = getattr(now, option)
        if value == getattr(was, option):
            continue
        if isinstance(value, bool):
            play.tell("option_on" if value else "option_off", option=option)
        else:
            play.tell("option_set", option=option, now=value)


def write(play: Play, chapter: Chapter, rule: Rule, replacing: Id | None = None) -> None:
    """A condition that the rule names, and that the table lacks, is made with it."""
    play.require_gm()
    table, rule = play.table, _keyed(rule)
    for place, refusal in soundness.of_rule(rule):
        refusal.field = str(place[0])
        raise refusal
    rules = table.house.rules(chapter)
    if key_of(rule.name) in rules.keys() - {replacing}:
        raise Refusal("name_taken", field="name", name=rule.name)
    was = rules.get(replacing or "")
    rules[replacing if was and replacing else key_of(rule.name)] = rule
    if len(rules) > chapter.most:
        raise Refusal("too_many", most=chapter.most)
    table.house = table.house.having(chapter, list(rules.values()))
    play.whisper("rule_changed" if was else "rule_written", name=rule.name)

    if isinstance(was, OwnCondition) and was.name != rule.name:
        _point_elsewhere(play, was, rule.name)
    if isinstance(was, Spell) and isinstance(rule, Spell):
        wares = [replace(w, spell=rule) if w.spell == was else w for w in table.house.wares]
        table.house = table.house.having(Chapter.WARES, wares)
    named = rule.condition if isinstance(rule, Essence | Spell) else ""
    if named and not table.house.condition(named):
        write(play, Chapter.CONDITIONS, OwnCondition(name=named, disfavours=True))
    if was:
        copies.rewrite(table, chapter, was, rule)


def _keyed(rule: Rule) -> Rule:
    """Spent uses are noted by a power's key, so no two of a hero's may share one."""
    key = key_of(rule.name)
    match rule:
        case Talent(base=base, boost=boost):
            boost = boost and replace(boost, key=f"{key}_boost", shares=boost.shares and key)
            return replace(rule, base=replace(base, key=key, shares=None), boost=boost)
        case People(gift=gift) if gift:
            return replace(rule, gift=replace(gift, key="gift", shares=None))
        case Ware(powers=powers):  # `trade.owned` gives them the id of each item that is bought
            powers = tuple(replace(power, key=key, shares=None) for power in powers)
            return replace(rule, powers=powers)
    return rule


def _point_elsewhere(play: Play, condition: OwnCondition, name: Name) -> None:
    """Essences and spells name their condition, and follow it when it is renamed or removed."""
    word: Word = name if isinstance(name, str) else min(name.values())
    house, only = play.table.house, House(conditions=(condition,))
    for chapter in (Chapter.ESSENCES, Chapter.SPELLS):
        rules = [
            replace(rule, condition=word) if only.condition(rule.condition) else rule
            for rule in house.rules(chapter).values()
        ]
        house = house.having(chapter, rules)
    play.table.house = house


def remove(play: Play, chapter: Chapter, key: Id) -> None:
    """An essence leaves the sheets. Heroes keep anything else that they have."""
    play.require_gm()
    table = play.table
    rules = table.house.rules(chapter)
    if key not in rules:
        raise Refusal("gone")
    rule = rules.pop(key)
    table.house = table.house.having(chapter, list(rules.values()))
    if isinstance(rule, OwnCondition):
        _point_elsewhere(play, rule, "")
    if isinstance(rule, Essence):
        for hero in table.heroes.values():
            hero.essences = tuple(gauge for gauge in hero.essences if gauge.key != key)
    play.whisper("rule_removed", name=rule.name)


def set_prices(play: Play, prices: Mapping[Id, int | None]) -> None:
    """Wares that are not named keep their price. None takes one off the shelves."""
    play.require_gm()
    house = play.table.house
    merged = {**house.prices, **prices}
    changed = {
        k: merged[k] for k, ware in CATALOGUE.items() if merged.get(k, ware.price) != ware.price
    }
    play.table.house = replace(house, prices=changed)
    if changed != house.prices:
        play.tell("prices_set")


def take_pack(play: Play, pack: House, options: Options | None = None) -> None:
    """Its rules replace those of the same names, and the table keeps the others."""
    play.require_gm()
    told = len(play.events)
    # Conditions first, or an essence would make a blank one of the name that it refers to.
    for chapter in sorted(Chapter, key=lambda each: each is not Chapter.CONDITIONS):
        for key, rule in pack.rules(chapter).items():
            try:
                write(play, chapter, rule, replacing=key)
            except Refusal as refusal:
                raise Refusal("pack_overflows", chapter=chapter, most=chapter.most) from refusal
    set_prices(play, pack.prices)
    del play.events[told:]
    play.whisper("pack_taken")
    if options:
        set_options(play, **{each.name: getattr(options, each.name) for each in fields(Options)})
