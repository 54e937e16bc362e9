"""A hero copied from a paper sheet, on which anything may have happened."""

import re
from dataclasses import replace

from palantir.rules import pasted
from palantir.rules.piogre.characters import Choice, Gain, Hero
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.sheet import Item
from palantir.rules.piogre.terms import BEST_SKILL, CHARACTERISTIC_POINTS

# "Shield +1", "Amulet (+1 mind)"
PROTECTION = re.compile(
    r"(?P<name>.+?) ?\(?\+ ?(?P<bonus>[0-9]{1,2})"
    r"(?: (?:to |en )?(?:body|corps|(?P<mind>mind|esprit)))?\)?",
    re.IGNORECASE,
)


def item_in(line: str) -> Item:
    count, words = pasted.counted(line)
    read = PROTECTION.fullmatch(words)
    if read is None:
        return Item(name=words, count=count)
    item, bonus = Item(name=read["name"], count=count), int(read["bonus"])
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
