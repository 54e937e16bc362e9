"""A script that reads a spreadsheet on its input, and prints its filled rows as JSON.

Calamine lays a sheet out in full, so one stray cell far out in a 5 kB file asks for
gigabytes, and a failed allocation aborts the process. That process must not be the server.
It prints `null` for a damaged file, and fails for one that is too large.
"""

import contextlib
import io
import json
import sys
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

MEMORY_BYTES = 512_000_000
MOST_CELLS = 3_000_000
MOST_CHARACTERS = 10_000_000


def _bound_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError):  # a lower limit is already set
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def _unpacked_size(data: bytes) -> int:
    if not data.startswith(b"PK"):
        return len(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(member.file_size for member in archive.infolist())


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    if sheet.height * sheet.width > MOST_CELLS:
        raise MemoryError
    above = sheet.start[0] if sheet.start else 0
    for number, row in enumerate(sheet.to_python(), above + 1):
        if any(cell != "" for cell in row):
            yield number, [_text(cell) for cell in row]


def main(most_bytes: int, most_rows: int) -> None:
    _bound_memory()
    data = sys.stdin.buffer.read()
    try:
        if _unpacked_size(data) > most_bytes:
            raise MemoryError
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = [(name, list(_rows(book.get_sheet_by_name(name)))) for name in shown]
    except (CalamineError, zipfile.BadZipFile, ValueError, NotImplementedError, OSError) as error:
        if "limit exceeded" in str(error):  # Calamine's own, which has no class to itself
            raise
        print("null")
        return
    printed = json.dumps(sheets, ensure_ascii=False, separators=(",", ":"))
    if len(printed) > MOST_CHARACTERS or sum(len(rows) for _, rows in sheets) > most_rows:
        raise MemoryError
    sys.stdout.buffer.write(printed.encode())


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
