"""Reading any of the app's JSON files, or refusing it with the place where it is wrong."""

import json
from collections.abc import Container, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Strict, ValidationError
from pydantic_core import ErrorDetails

from palantir.rules import limits
from palantir.rules.commands import refusal_for
from palantir.rules.refusal import Refusal

Place = Sequence[str | int]  # the path to a field of a file
T = TypeVar("T")
OneOf = Annotated[T, Strict(False)]  # an enumeration, given by its word


class Part(BaseModel):
    # A misspelt field is refused, since ignoring it would lose what it holds.
    model_config = ConfigDict(strict=True, extra="forbid")


def parsed(data: bytes, format_: str) -> object:
    if len(data) > limits.FILE_BYTES:
        raise Refusal("file_too_heavy", most=limits.FILE_BYTES // 10**6)
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if format_ not in error.doc:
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
            raise wrong_at([name], Refusal("given_twice"))
        fields[name] = value
    return fields


def require_header(
    content: object, format_: str, newest: int, games: Container[str]
) -> dict[str, Any]:
    if not isinstance(content, dict) or content.get("format") != format_:
        raise Refusal("file_unreadable")
    version, game = content.get("version"), content.get("game")
    if isinstance(version, int) and version > newest:
        raise Refusal("file_newer", text=quotable(str(version)))
    if isinstance(version, int) and version < 1:
        raise wrong_at(["version"], Refusal("too_small", least=1))
    if not isinstance(game, str):
        cause = Refusal("wrong_kind_of_value" if "game" in content else "field_missing")
        raise wrong_at(["game"], cause)
    if game not in games:
        raise Refusal("file_other_game", text=quotable(game))
    return content


def explained(error: ValidationError, content: object) -> Refusal:
    # A name can be a text or a table of texts, and so fails twice. The failure that tells more is
    # the one about the form that it has.
    found = [(_place(each, content), each) for each in error.errors()]
    first = found[0][0]
    place, detail = min(
        (pair for pair in found if pair[0][: len(first)] == first),
        key=lambda pair: (-len(pair[0]), pair[1]["type"].endswith("_type")),
    )
    return wrong_at(place, _reason(detail))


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


def wrong_at(place: Place, cause: Refusal) -> Refusal:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
    details = {k: quotable(v) if isinstance(v, str) else v for k, v in cause.details.items()}
    refusal = Refusal("file_wrong_at", text=quotable(path[1:]), details=details)
    refusal.details["reason"] = cause.reason
    return refusal


def quotable(text: str) -> str:
    """A piece of the file that is fit to be quoted in a page."""
    return "".join(each if each.isprintable() else "\ufffd" for each in text[: limits.NAME_LENGTH])
