"""Names that come from a book exist in each language; names that people type exist in one."""

import re
from typing import Annotated

from anyascii import anyascii
from pydantic import AfterValidator, StringConstraints

from palantir.rules import limits
from palantir.rules.refusal import Refusal


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError(Refusal("null_character"))
    return text


def _text(*, least: int = 0, most: int) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=least, max_length=most)


Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,24}$")]
Title = Annotated[str, _text(least=1, most=limits.NAME_LENGTH), AfterValidator(_storable)]
Word = Annotated[str, _text(most=limits.NAME_LENGTH), AfterValidator(_storable)]
Line = Annotated[str, _text(most=limits.LINE_LENGTH), AfterValidator(_storable)]
Note = Annotated[str, _text(most=limits.NOTE_LENGTH), AfterValidator(_storable)]

Name = Word | dict[Id, Word]
Text = Line | dict[Id, Line]


def spoken(name: Name, language: str) -> str:
    if isinstance(name, str):
        return name
    return name.get(language) or next(iter(name.values()), "")


def listed(names: tuple[Name, ...]) -> Text:
    """Several names as one line, in each language that any of them has."""
    languages = [language for name in names if isinstance(name, dict) for language in name]
    lines = {each: ", ".join(spoken(name, each) for name in names) for each in languages or [""]}
    return lines if languages else lines[""]


def numbered(name: Name, number: int) -> Name:
    """The label of one creature among several: "Wolf 3". A long name makes room for it."""

    def label(word: str) -> str:
        return f"{word[: limits.NAME_LENGTH - len(f' {number}')]} {number}"

    if isinstance(name, str):
        return label(name)
    return {language: label(word) for language, word in name.items()}


def _words(name: Name) -> list[str]:
    return [name] if isinstance(name, str) else list(name.values())


def alike(one: Name, other: Name) -> bool:
    """Whether a reader of some language would see the same name."""
    return one == other or not set(_words(one)).isdisjoint(_words(other))


def folded(text: str) -> str:
    """What searching and sorting compare: no case, accent, ligature or curly apostrophe."""
    return re.sub(r"\s+", " ", anyascii(text).casefold()).strip()


def stem(text: str) -> str:
    """The same for a singular and its plural, however each is accented or punctuated."""
    return " ".join(re.sub(r"(?<=..)e?[sx]?$", "", w) for w in re.findall(r"\w+", folded(text)))


def spellings(name: Name) -> list[str]:
    """A name folded, in each of its languages."""
    return [folded(word) for word in _words(name)]


def matches(query: str, *names: Name) -> bool:
    """Whether every word of the query is in one of the names, in any language."""
    haystack = " ".join(spelling for name in names for spelling in spellings(name))
    return all(word in haystack for word in folded(query).split())
