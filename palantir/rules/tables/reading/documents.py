"""JSON: the official site's tables, Foundry VTT's roll tables, and Compagnon's own export."""

import json
import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from palantir.rules import limits
from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading.draft import Draft, Row
from palantir.rules.tables.reading.grids import listed
from palantir.rules.tables.writing import FORMAT, VERSION

Fields = dict[str, Any]


OPENING = r"""(?:\{\s*+["'“}/]|\[\s*+[\[\]{"])"""
# A string, which stays; then what people add to JSON by hand: comments, and a last comma.
LIBERTIES = re.compile(r"""("(?:[^"\\]++|\\.)*+"?)|//[^\n]*+|,(?=\s*+[\]}])""", re.DOTALL)


def json_in(text: str) -> str:
    """The text if it is JSON, or the JSON that a chat has fenced in, on the same lines."""
    if fenced := re.search(rf"(?m)^```\w*+\s*+(?={OPENING})", text):
        return "\n" * text.count("\n", 0, fenced.end()) + text[fenced.end() :].partition("\n```")[0]
    return text if re.match(rf"(?:\s++|//[^\n]*+)*+{OPENING}", text) else ""


def drafts(text: str) -> Iterator[Draft]:
    try:
        document = json.loads(LIBERTIES.sub(r"\1", text), strict=False)
    except json.JSONDecodeError as error:
        raise Refusal("file_broken", line=error.lineno, column=error.colno) from error
    except (RecursionError, ValueError) as error:
        raise Refusal("no_table") from error
    if isinstance(document, dict) and document.get("format") == FORMAT:
        if document.get("version") != VERSION:
            raise Refusal("tables_newer")
        document = document.get("tables")
    if isinstance(document, list) and document and all(map(_is_entry, document)):
        document = {"entries": document}
    return _found_in(document, "", depth=2)


def _is_entry(value: object) -> bool:
    fields = _fields(value)
    return isinstance(value, str) or ("name" in fields and not {"entries", "results"} & set(fields))


def _found_in(value: object, key: str, depth: int) -> Iterator[Draft]:
    """A table may come alone, in a list, or in an object of tables by id."""
    fields = _fields(value)
    if isinstance(fields.get("entries"), list):
        yield _of_site(fields, key)
    elif isinstance(fields.get("results"), list):
        yield _of_foundry(fields)
    elif depth and isinstance(value, dict):
        for id_, inner in value.items():
            yield from _found_in(inner, id_, depth - 1)
    elif depth and isinstance(value, list):
        for inner in value:
            yield from _found_in(inner, "", depth - 1)


def _fields(value: object) -> Fields:
    if not isinstance(value, dict):
        return {}
    return {key.lower(): inner for key, inner in value.items() if inner is not None}


def _words(value: object, row: int = 0) -> str:
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        return str(value).strip()
    if value is None or not row:
        return ""
    raise Refusal("row_not_text", row=row)


def _range(value: object, row: int) -> str:
    bounds = value if isinstance(value, list) else [value]
    return "–".join(_words(bound, row) for bound in bounds[:3])


def _of_site(table: Fields, key: str) -> Draft:
    dice = _words(table.get("die", table.get("diesize")))
    if size := re.fullmatch(r"([0-9]+)(\.0)?", dice):
        dice = f"1d{size[1]}"
    title = _words(table.get("title", table.get("name"))) or key
    draft = Draft(title, dice, _words(table.get("source")))
    for at, value in enumerate(table["entries"], 1):
        entry = _fields(value) if isinstance(value, dict) else {"name": value}
        roll = [entry["low"], entry.get("high", entry["low"])] if "low" in entry else None
        items = entry.get("items", [])
        draft.add(
            Row(
                at,
                _range(entry.get("roll", roll), at) or str(at),
                _words(entry.get("name"), at),
                _words(entry.get("description"), at),
                [_words(item, at) for item in items[: limits.ITEMS + 1]]
                if isinstance(items, list)
                else listed(_words(items, at)),
            )
        )
    return draft


def _of_foundry(table: Fields) -> Draft:
    source = " ".join(_paragraphs(_words(table.get("description"))))
    draft = Draft(_words(table.get("name")), _words(table.get("formula")), source)
    for at, value in enumerate(table["results"], 1):
        result = _fields(value)
        # `text` up to version 12. From 13, a plain `name`, which may be empty, and `description`.
        html = _words(result.get("text"), at) or _words(result.get("description"), at)
        name, *rest = [*filter(None, [_words(result.get("name"), at)]), *_paragraphs(html)] or [""]
        roll, weight = _range(result.get("range"), at), _words(result.get("weight"), at)
        draft.add(Row(at, roll, name, "\n".join(rest), weight=weight))
    return draft


def _paragraphs(html: str) -> list[str]:
    """Not with `html.parser`, which takes minutes over a file of tags that are never closed."""
    text = re.sub(r"(?i)<(?:script|style)\b[^<>]*+>[^<]*+", "", html)
    text = re.sub(r"(?i)</?(?:p|br|div|li|tr|h[1-6])\b[^<>]*+>", "\n", text)
    text = re.sub(r"<[a-zA-Z/!][^<>]*+>", "", text)
    text = re.sub(r"&#?\w{1,10};", lambda entity: unescape(entity[0]), text)
    # Foundry's links and inline rolls: `@UUID[Actor.x]{Wolf}`, `[[/r 1d6]]`.
    text = re.sub(r"@\w{1,20}\[[^\[\]]*+\]\{([^{}]*+)\}", r"\1", text)
    text = re.sub(r"\[\[(?:/\w{1,12} )?([^\[\]]++)\]\]", r"\1", text)
    return [line.strip() for line in text.split("\n") if line.strip()]
