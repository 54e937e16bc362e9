"""From a file to a dossier, or to a refusal that says where the file is wrong."""

from base64 import b64decode
from typing import Any

from pydantic import ValidationError

from characters.games import HEROES
from characters.keeping import pictures
from characters.keeping.bonds import NamedBond
from characters.keeping.dossier import Dossier
from characters.keeping.files.version_1 import FORMAT, VERSION, HeroFile, file_of
from palantir.rules.refusal import Refusal
from palantir.web.documents import explained, parsed, require_header, wrong_at


def opened(data: bytes) -> dict[str, Any]:
    """The content of a hero's file, whose version and "game" are known here."""
    return require_header(parsed(data, FORMAT), FORMAT, VERSION, HEROES)


def read(content: dict[str, Any]) -> Dossier:
    try:
        file = file_of(content["game"]).model_validate(content)
    except ValidationError as error:
        raise explained(error, content) from error
    return Dossier(
        game=file.game,
        hero=_hero(file),
        story=file.story.model_dump(),
        bonds=[NamedBond(bond.name, bond.text) for bond in file.bonds],
        notes=file.notes,
        pictures=_pictures(file.portrait) if file.portrait else None,
    )


def _hero(file: HeroFile) -> object:
    filing = HEROES[file.game].filing
    hero = filing.read(file.hero)
    for place, refusal in filing.flaws(hero):
        raise wrong_at(["hero", *place], refusal)
    return hero


def _pictures(encoded: str) -> pictures.Pictures:
    try:
        return pictures.restored(b64decode(encoded))
    except (ValueError, Refusal) as error:
        cause = error if isinstance(error, Refusal) else Refusal("not_a_picture")
        raise wrong_at(["portrait"], cause) from error
