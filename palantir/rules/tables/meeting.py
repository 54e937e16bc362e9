"""From a row of a GM's encounter table to a creature of the bestiary."""

import re
from collections.abc import Mapping

from palantir.rules.names import Name, Text, spellings


def creature_in(row: Text, creatures: Mapping[str, Name]) -> str:
    """The key of the longest name that the row holds: `2d4 giant rats` are not mere rats."""
    said = {stem for spelling in spellings(row) for stem in _stems(spelling)}
    fitting = {
        key: len(stems)
        for key, name in creatures.items()
        for stems in map(_stems, spellings(name))
        if stems and stems <= said
    }
    return max(fitting, key=fitting.__getitem__, default="")


def _stems(words: str) -> set[str]:
    """What a word shares with its plural, in English and in French."""
    return {
        re.sub(r"(?<=..)(?:ves|f|ies|y|aux?|als?|e?s|e|x)$", "", word)
        for word in re.findall("[a-z]+", words)
    }
