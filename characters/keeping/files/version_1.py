"""Version 1 of a hero's file, which must be readable for ever. Each game defines its "hero"."""

from functools import cache
from typing import Annotated, Any

from annotated_types import MaxLen
from pydantic import AfterValidator, create_model

from characters.games import HEROES
from palantir.rules import limits
from palantir.rules.names import Line, Text, Title
from palantir.rules.refusal import Refusal
from palantir.web.documents import Part

FORMAT = "compagnon-hero"
VERSION = 1


def _no_null(text: str) -> str:
    if "\0" in text:
        raise ValueError(Refusal("null_character"))
    return text


class Bond(Part):
    name: Title
    text: Line


class HeroFile(Part):
    format: str
    version: int
    game: str
    hero: Any
    story: Any
    bonds: Annotated[list[Bond], MaxLen(1_000)] = []
    notes: Annotated[str, MaxLen(limits.NOTE_LENGTH), AfterValidator(_no_null)] = ""
    portrait: str | None = None  # in Base64


@cache
def file_of(game: str) -> type[HeroFile]:
    heroes = HEROES[game]
    lines: dict[str, Any] = dict.fromkeys(heroes.telling.lines, (Text, ""))
    story = create_model("Story", __base__=Part, **lines)
    return create_model(
        "HeroFile", __base__=HeroFile, hero=(heroes.filing.sheet, ...), story=(story, story())
    )
