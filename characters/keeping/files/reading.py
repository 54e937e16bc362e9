"""From a file to a dossier, or to a refusal that says where the file is wrong."""

import json
from base64 import b64decode
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from characters.games import HEROES, Place
from characters.keeping import pictures
from characters.keeping.bonds import NamedBond
from characters.keeping.dossier import Dossier
from characters.keeping.files.version_1 import FORMAT, VERSION, HeroFile, file_of
from palantir.rules import limits
from palantir.rules.commands import refusal_for
from palantir.rules.refusal import Refusal


def opened(data: bytes) -> dict[str, Any]:
    """The content of a hero's file, whose version and "game" are known here."""
    content = _json(data)
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refusal("file_unreadable")
    version, game = content.get("version"), content.get("game")
    if isinstance(version, int) and version > VERSION:
        raise Refusal("file_newer", text=_shown(str(version)))
    if isinstance(version, int) and version < 1:
        raise _wrong_at(["version"], Refusal("too_small", least=1))
    if not isinstance(game, str):
        cause = Refusal("wrong_kind_of_value" if "game" in content else "field_missing")
        raise _wrong_at(["game"], cause)
    if game not in HEROES:
        raise Refusal("file_other_game", text=_shown(game))
    return content


def read(content: dict[str, Any]) -> Dossier:
    try:
        file = file_of(content["game"]).model_validate(content)
    except ValidationError as error:
        raise _explained(error, content) from error
    return Dossier(
        game=file.game,
        hero=_hero(file),
        story=file.story.model_dump(),
        bonds=[NamedBond(bond.name, bond.text) for bond in file.bonds],
        notes=file.notes,
        pictures=_pictures(file.portrait) if file.portrait else None,
    )


def _json(data: bytes) -> object:
    if len(data) > limits.FILE_BYTES:
        raise Refusal("file_too_heavy", most=limits.FILE_BYTES // 10**6)
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if FORMAT not in error.doc:
            raise Refusal("file_unreadable") from error
        raise Refusal("file_broken", line=error.lineno, column=error.colno) from error
    except UnicodeDecodeError as error:
        raise Refusal("file_not_unicode") from error
    except (ValueError, RecursionError) as error:  # an endless number, or endless nesting
        raise Refusal("file_unreadable") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Left to itself, the parser would keep the last and drop the others in silence."""
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise _wrong_at([name], Refusal("given_twice"))
        fields[name] = value
    return fields


def _hero(file: HeroFile) -> object:
    filing = HEROES[file.game].filing
    hero = filing.read(file.hero)
    for place, refusal in filing.flaws(hero):
        raise _wrong_at(["hero", *place], refusal)
    return hero


def _pictures(encoded: str) -> pictures.Pictures:
    try:
        return pictures.restored(b64decode(encoded))
    except (ValueError, Refusal) as error:
        cause = error if isinstance(error, Refusal) else Refusal("not_a_picture")
        raise _wrong_at(["portrait"], cause) from error


def _explained(error: ValidationError, content: object) -> Refusal:
    # A name can be a text or a table of texts, and so fails twice. The failure that tells more is
    # the one about the form that it has.
    found = [(_place(each, content), each) for each in error.errors()]
    first = found[0][0]
    place, detail = min(
        (pair for pair in found if pair[0][: len(first)] == first),
        key=lambda pair: (-len(pair[0]), pair[1]["type"].endswith("_type")),
    )
    return _wrong_at(place, _reason(detail))


def _place(detail: ErrorDetails, content: Any) -> Place:
    """An error's path, without the steps that pydantic adds for the branches of a union."""
    place = []
    for step in detail["loc"]:
        in_list = isinstance(content, list) and isinstance(step, int)
        if in_list or (isinstance(content, dict) and step in content):
            content = content[step]
        elif detail["type"] != "missing":
            continue
        place.append(step)
    return place


def _reason(detail: ErrorDetails) -> Refusal:
    match detail["type"]:
        case "missing":
            return Refusal("field_missing")
        case "extra_forbidden":
            return Refusal("field_unknown")
        case "string_unicode":
            return Refusal("null_character")
        case "string_pattern_mismatch":
            return Refusal("not_an_id")
        case kind if kind.endswith("_type") and kind != "int_type":
            return Refusal("wrong_kind_of_value")
    alone: Any = {key: value for key, value in detail.items() if key in ("type", "input", "ctx")}
    return refusal_for(ValidationError.from_exception_data("file", [alone]))


def _wrong_at(place: Place, cause: Refusal) -> Refusal:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
    details = {k: _shown(v) if isinstance(v, str) else v for k, v in cause.details.items()}
    refusal = Refusal("file_wrong_at", text=_shown(path[1:]), details=details)
    refusal.details["reason"] = cause.reason
    return refusal


def _shown(text: str) -> str:
    """A piece of the file that is fit to be quoted in a page."""
    return "".join(each if each.isprintable() else "\ufffd" for each in text[: limits.NAME_LENGTH])
