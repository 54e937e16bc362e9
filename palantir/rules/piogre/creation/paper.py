"""A hero copied from a paper sheet, on which anything may have happened."""

import re
from dataclasses import replace

from palantir.rules.piogre.characters import Choice, Gain, Hero
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.sheet import Item
from palantir.rules.piogre.terms import BEST_SKILL, CHARACTERISTIC_POINTS

# "3 torches", "Shield +1", "Amulet +1 mind"
ITEM = re.compile(
    r"(?:(?P<count>[1-9]\d{0,2}) (?:[x×] )?)?(?P<name>.+?)"
    r"(?: \(?\+(?P<bonus>\d{1,2})(?: (?:body|corps|(?P<mind>mind|esprit)))?\)?)?",
    re.IGNORECASE,
)


def item_in(line: str) -> Item:
    read = ITEM.fullmatch(line)
    if read is None:
        return Item(name=line)
    item, bonus = Item(name=read["name"], count=int(read["count"] or 1)), int(read["bonus"] or 0)
    return replace(item, mind=bonus) if read["mind"] else replace(item, body=bonus)


def feat_in(line: str) -> Gain:
    return Gain(choice=Choice.FEAT, why="", feat=line)


def oddities(hero: Hero) -> list[str]:
    """What the book would not have led to. The table may have its reasons."""
    points, earned = hero.body + hero.mind, hero.level - 1
    usual = CHARACTERISTIC_POINTS <= points <= CHARACTERISTIC_POINTS + earned
    found = {
        "characteristics": Module.CHARACTERISTICS in hero.rules and not usual,
        "skills": hero.rules.full and any(each.points > BEST_SKILL for each in hero.skills),
    }
    return [about for about, odd in found.items() if odd]
