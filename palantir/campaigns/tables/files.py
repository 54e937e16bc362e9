"""From a file's bytes to its tables."""

import json
import subprocess
import sys
from pathlib import Path, PurePath
from typing import IO

from charset_normalizer import from_bytes

from palantir.rules import limits
from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading import MOST_LINES, Sheet, read_sheets, read_text
from palantir.rules.tables.table import RandomTable

# What English and French are saved in. Left to choose among all, short files come out as Baltic.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Documents that would pass for text, and give their markup as rows.
DOCUMENTS = (b"%pdf", b"{\\rtf", b"<!doctype", b"<html", b"<?xml", b"<table")
UNPACKED_BYTES = 10 * limits.FILE_BYTES
OPENING_SECONDS = 20


def require_light(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Refusal("tables_too_heavy", most=limits.FILE_BYTES // 1_000_000)


def read_file(file: IO[bytes], name: str) -> list[RandomTable]:
    """A table with no title takes the file's name. The extension decides nothing."""
    data = file.read(limits.FILE_BYTES + 1)
    require_light(len(data))
    untitled = PurePath(name).name.partition(".")[0]
    if data.startswith(WORKBOOKS):
        return read_sheets(_sheets(data), untitled=untitled)
    text = from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if text is None or data[:20].lower().startswith(DOCUMENTS):
        raise Refusal("tables_not_text")
    return read_text(str(text), untitled=untitled)


def _sheets(data: bytes) -> list[Sheet]:
    """Opened in a process of its own: see `workbook`."""
    script = Path(__file__).with_name("workbook.py")
    command = [sys.executable, "-P", *map(str, (script, UNPACKED_BYTES, MOST_LINES))]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=OPENING_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise Refusal("workbook_too_large") from error
    if done.returncode:
        raise Refusal("workbook_too_large")
    if (sheets := json.loads(done.stdout)) is None:
        raise Refusal("workbook_unreadable")
    return list(sheets)
