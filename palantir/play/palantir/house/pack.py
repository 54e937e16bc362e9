"""A campaign's options and house rules as a file. Version 1 must be readable for ever."""

import json
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from annotated_types import MaxLen
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from characters.palantir import version_1
from characters.palantir.store import HOUSE, OPTIONS
from palantir.rules.names import Id
from palantir.rules.palantir import soundness
from palantir.rules.palantir.book import Shelf
from palantir.rules.palantir.house import Chapter, House
from palantir.rules.palantir.table import Options
from palantir.rules.palantir.terms import Coins
from palantir.web import documents
from palantir.web.documents import OneOf, Part
from palantir.wording.palantir import WORDING

FORMAT = "compagnon-house-rules"
VERSION = 1
GAME = "palantir"

# The reader's refusals are those of a hero's file, in other words.
SAYS = replace(
    WORDING,
    refusals={
        **WORDING.refusals,
        "file_too_heavy": _("This file is over {most} MB, which is more than a pack can be."),
        "file_unreadable": _("This is not a pack. Choose the .json file that an export made."),
        "file_not_unicode": _("This file is not Unicode text. If it is a pack, save it as UTF-8."),
        "file_other_game": _("This pack is for another game: {text}."),
        "field_unknown": _("A pack has no such part."),
    },
)


class Ware(version_1.Item):
    id: Id = "unowned"
    shelf: OneOf[Shelf]


class Settings(Part):
    xp_on_every_failure: bool = False
    starting_purse: Coins = 200
    quiver_after_fight: bool = False
    hide_chances: bool = False
    own_peoples_only: bool = False
    hope: bool = False
    sorcery: bool = False


class PackFile(Part):
    format: str
    version: int
    game: Literal["palantir"]
    options: Settings | None = None
    essences: Annotated[list[version_1.Essence], MaxLen(Chapter.ESSENCES.most)] = []
    conditions: Annotated[list[version_1.Condition], MaxLen(Chapter.CONDITIONS.most)] = []
    peoples: Annotated[list[version_1.People], MaxLen(Chapter.PEOPLES.most)] = []
    backgrounds: Annotated[list[version_1.Background], MaxLen(Chapter.BACKGROUNDS.most)] = []
    talents: Annotated[list[version_1.Talent], MaxLen(Chapter.TALENTS.most)] = []
    wares: Annotated[list[Ware], MaxLen(Chapter.WARES.most)] = []
    spells: Annotated[list[version_1.Spell], MaxLen(Chapter.SPELLS.most)] = []
    prices: dict[Id, Coins | None] = {}


@dataclass(frozen=True)
class Pack:
    house: House
    options: Options | None = None


def to_data(pack: Pack) -> dict[str, Any]:
    """Plain data, with no id of the database."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": GAME,
        "options": pack.options and OPTIONS.columns(pack.options),
        **HOUSE.columns(pack.house),
        "prices": dict(sorted(pack.house.prices.items())),
    }


def from_data(content: object) -> Pack:
    """Raises a `Refusal` that says where it is wrong, for `SAYS` to word."""
    documents.require_header(content, FORMAT, VERSION, [GAME])
    try:
        file = PackFile.model_validate(content).model_dump()
    except ValidationError as error:
        raise documents.explained(error, content) from error
    house = HOUSE.read(file)
    for place, refusal in soundness.of_house(house):
        raise documents.wrong_at(place, refusal)
    return Pack(house, file["options"] and OPTIONS.read(file["options"]))


def write(pack: Pack) -> bytes:
    return (json.dumps(to_data(pack), ensure_ascii=False, indent=2) + "\n").encode()


def read(data: bytes) -> Pack:
    return from_data(documents.parsed(data, FORMAT))
