"""From a file to checked rows, one line at a time, or to the reason why it cannot be read."""

import codecs
import gzip
import re
import zlib
from base64 import b64decode
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _
from pydantic_core import from_json, to_jsonable_python

from palantir.campaigns import pictures
from palantir.campaigns.games import GAMES
from palantir.campaigns.memory.forms import PICTURE_SIDE
from palantir.campaigns.problems import Problem
from palantir.play.keeping.files import contents, versions
from palantir.play.keeping.files.contents import Column, Table
from palantir.rules import limits
from palantir.rules.tables.table import MOST_TABLES
from palantir.web.documents import quotable

GZIP = b"\x1f\x8b"
LINES = 500_000
LINE_BYTES = 16_000_000
LINE_VALUES = 1_000_000  # parsed, a value weighs far more than its few bytes
MOST_ROWS = {
    "campaigns.campaign": 1,
    "campaigns.entry": LINES,
    "campaigns.seat": limits.SEATS,
    "characters.character": limits.HEROES,
    "combat.combatant": limits.COMBATANTS,
    "counters.counter": limits.COUNTERS,
    "memory.note": limits.NOTES,
    "tables.campaigntable": MOST_TABLES,
}
MOST_OTHER_ROWS = (limits.HEROES + 1) * limits.ITEMS


def damaged(line: int, place: str = "") -> Problem:
    where = f"{line} ({quotable(place)})" if place else line
    return Problem(_("This file is damaged at line %(line)s.") % {"line": where})


def too_heavy() -> Problem:
    sentence = _("A campaign’s file holds at most %(most)s MB, once unpacked.")
    return Problem(sentence % {"most": limits.CAMPAIGN_BYTES // 10**6})


def _foreign() -> Problem:
    return Problem(
        _("This is not a campaign’s file. Choose the .compagnon file that an export made.")
    )


def _newer(unknown: str) -> Problem:
    sentence = _("This file comes from a newer Compagnon: this one does not know “%(name)s”.")
    return Problem(sentence % {"name": quotable(unknown)})


class CampaignFile:
    """Raises `Problem`, when it is opened or while its rows are read."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        header = self._header()
        self.version, self.game, self.seat = (header.get(k) for k in ("version", "game", "seat"))
        if type(self.version) is not int or self.version < 1:
            raise damaged(1, "version")
        if self.version > versions.VERSION:
            raise _newer(f"version {self.version}")
        if not isinstance(self.game, str) or not isinstance(self.seat, str):
            raise damaged(1)
        if self.game not in GAMES:
            raise _newer(self.game)

    def rows(self) -> Iterator[tuple[int, Table, dict[str, Any]]]:
        """Each row with its line. Its columns are known ones, and their values are unchecked."""
        counts: Counter[str] = Counter()
        for number, line in self._lines():
            if number == 1 or line.isspace():
                continue
            for label, row in self._upgraded(number, line):
                table = contents.tables().get(label)
                if table is None:
                    raise _newer(label)
                if unknown := row.keys() - contents.columns(table).keys():
                    raise _newer(f"{label}.{min(unknown)}")
                counts[label] += 1
                if counts[label] > (most := MOST_ROWS.get(label, MOST_OTHER_ROWS)):
                    sentence = _("This file has more than %(most)s rows of “%(name)s”.")
                    raise Problem(sentence % {"most": most, "name": label})
                yield number, table, row

    def _header(self) -> dict[str, Any]:
        self.file.seek(0)
        if self.file.read(2) != GZIP:
            raise _foreign()
        _, line = next(self._lines(), (1, b""))
        try:
            header = from_json(line.removeprefix(codecs.BOM_UTF8))
        except ValueError:
            raise (damaged(1) if versions.FORMAT.encode() in line else _foreign()) from None
        if not isinstance(header, dict) or header.get("format") != versions.FORMAT:
            raise _foreign()
        return header

    def _lines(self) -> Iterator[tuple[int, bytes]]:
        self.file.seek(0)
        number = 0
        try:
            with gzip.GzipFile(fileobj=self.file, mode="rb") as packed:
                for number, line in enumerate(iter(partial(packed.readline, LINE_BYTES), b""), 1):
                    if packed.tell() > limits.CAMPAIGN_BYTES or number > LINES:
                        raise too_heavy()
                    if len(line) == LINE_BYTES or sum(map(line.count, b"[{,")) > LINE_VALUES:
                        raise Problem(
                            _("Line %(line)s of this file is too long.") % {"line": number}
                        )
                    yield number, line
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise Problem(_("This file is damaged or cut short. Export it again.")) from error

    def _upgraded(self, number: int, line: bytes) -> list[versions.Row]:
        try:
            match from_json(line, allow_inf_nan=False):
                case {"table": str(label), "row": dict(row), **rest} if not rest:
                    return versions.upgraded((label, row), self.version)  # type: ignore[arg-type]
        except (ValueError, LookupError, TypeError) as error:
            raise damaged(number) from error
        raise damaged(number)


def value_of(column: Column, written: Any) -> Any:
    """Raises `ValueError` for anything that an export would not have written."""
    if written is None and not column.null:
        raise ValueError("null")
    if written is None or isinstance(column, models.JSONField):
        return written
    if isinstance(column, models.BinaryField):
        return _picture(written)
    try:
        value = column.to_python(written)
        if column.choices:
            column.validate(value, None)
        column.run_validators(value)
    except (ValidationError, TypeError, OverflowError) as error:
        raise ValueError("invalid") from error
    if type(to_jsonable_python(value)) is not type(written):
        raise ValueError("of another type")
    if isinstance(value, str) and "\0" in value:
        raise ValueError("a null character")
    if isinstance(value, datetime) and not (value.tzinfo and re.match("2[0-9]{3}-", written)):
        raise ValueError("no moment of play")
    return value


def _picture(written: Any) -> bytes:
    data = b64decode(written, validate=True) if isinstance(written, str) else b""
    if not pictures.is_ours(data, side=PICTURE_SIDE):
        raise ValueError("not one of our pictures")
    return data
