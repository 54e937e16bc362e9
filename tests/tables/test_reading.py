"""A file as people save it gives the same table as a clean one, or a reason with its row."""

import io
import json
import re
import tracemalloc
import unicodedata
import zipfile
from dataclasses import replace
from datetime import date
from html import unescape

import openpyxl
import pytest
from django.core.management import CommandError, call_command

from palantir.rules import limits
from palantir.rules.refusal import Refusal
from palantir.wording.tables import why_not
from tests.tables.cast import GRID, OMENS, ROWS, SITE, TEXTS, ods, read, separated, xlsx

SAVINGS = {
    "as it is": lambda text: text,
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "separate accents": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: re.sub(r"(?<=\w) (?=\w)", "\xa0", text),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "blank lines around": lambda text: f"\n\n{text}\n \n",
    "in a code fence": lambda text: f"```text\n{text}\n```\n",
}


def outline(text):
    """The die, then each row as `faces name`."""
    (table,) = read(text)
    return [str(table.die), *(f"{entry.faces} {entry.name}" for entry in table.entries)]


def reason(data):
    with pytest.raises(Refusal) as refused:
        read(data)
    return unescape(why_not(refused.value))


@pytest.mark.parametrize("form", TEXTS)
def test_every_form_however_it_is_saved(form):
    results = {how: read(save(TEXTS[form])) for how, save in SAVINGS.items()}

    assert results == {how: [OMENS] for how in SAVINGS}


@pytest.mark.parametrize("form", ["markdown", "semicolons", "tabs", "book"])
def test_letter_case_and_empty_rows_change_nothing(form):
    shouted = [(a, b, name.upper(), more.upper()) for a, b, name, more in ROWS]
    (table,) = read(TEXTS[form].upper())

    assert [(e.low, e.high, e.name, e.description) for e in table.entries] == shouted
    assert read(TEXTS[form].replace("\n", "\n\n").replace("|\n\n|-", "|\n|-")) == [OMENS]


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + separated(GRID),
        separated([("", *row, "") for row in GRID]),
        separated([*GRID[:2], *(row[::-1] for row in GRID[2:])]),
        separated([*GRID[:2], ("# Source: me",), *GRID[2:]]),
        separated([*GRID[:2], ("Score", "Ce qu’on voit", "Sens"), *GRID[3:]]),
        separated([*GRID[:5], GRID[2], *GRID[5:]]),
        separated([*GRID[:3], *GRID[:2:-1]]),
        separated(GRID).replace("1 à 3", "01-mars").replace("5 à 7", "05/07/2026"),
        "// by hand\n" + TEXTS["site, alone"].replace("}\n  ]", "},\n  ]"),
        f"Here is your table:\n```json\n{json.dumps(SITE)}\n```\nEnjoy!",
        TEXTS["book"].replace(" vole ", "\nvole\n"),
    ],
)
def test_other_layouts_of_the_same_table(text):
    (table,) = read(text)

    assert replace(table, source="") == OMENS


def test_spreadsheets():
    typed = [[int(c) if c.isdigit() else unicodedata.normalize("NFD", c) for c in r] for r in GRID]
    typed[3][0] = date(2026, 3, 1)
    notes = [["Made on a rainy day"], ["Do not share"]]

    assert read(xlsx(Notes=notes, Feuil1=typed)) == [OMENS]
    assert read(ods(GRID)) == [OMENS]


def test_each_sheet_is_a_table_named_after_it():
    tables = read(xlsx(Pets=[["Cat"], ["Owl"]], Loot=[["1-3", "Gold"]]))

    assert [(table.title, str(table.die)) for table in tables] == [("Pets", "1d2"), ("Loot", "1d3")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cat\nOwl, grey\nToad", ["1d3", "1 Cat", "2 Owl, grey", "3 Toad"]),
        ("Pets\n- Cat\n- Owl", ["1d2", "1 Cat", "2 Owl"]),
        ("Pets:\nCat\nOwl", ["1d2", "1 Cat", "2 Owl"]),
        ("Pets\n====\n(1) Cat\n(2) Owl", ["1d2", "1 Cat", "2 Owl"]),
        ("3 cats\n2 owls", ["1d2", "1 3 cats", "2 2 owls"]),
        ("2d6 cats\n1d4 owls", ["1d2", "1 2d6 cats", "2 1d4 owls"]),
        ("1d6 Pets\n1-3 Cat\n4-6 Owl", ["1d6", "1–3 Cat", "4–6 Owl"]),
        ("1 - Cat\n2 - 3 owls\n3 - Toad", ["1d3", "1 Cat", "2 3 owls", "3 Toad"]),
        ("1. A cat and\n5 owls\n2. Toad", ["1d2", "1 A cat and 5 owls", "2 Toad"]),
        ("1. Cat\n2. Owl\n3 Toad", ["1d3", "1 Cat", "2 Owl", "3 Toad"]),
        ("1. Cat\t3. Toad\n2. Owl\t4. Eel", ["1d4", "1 Cat", "2 Owl", "3 Toad", "4 Eel"]),
        ("1. Cat\n2. See room 3. Twice", ["1d2", "1 Cat", "2 See room 3. Twice"]),
        ("1. **Cat**: grey\n**2. Owl**", ["1d2", "1 Cat", "2 Owl"]),
        ("01-50 Cat\n51-99 Owl\n00 Toad", ["1d100", "1–50 Cat", "51–99 Owl", "100 Toad"]),
        ("1-9;Cat\n0;Owl", ["1d10", "1–9 Cat", "10 Owl"]),
        ("2-6. Cat\n7-12. Owl", ["2d6", "2–6 Cat", "7–12 Owl"]),
        ("Pets (2d6)\n6 or less: Cat\n7+ Owl", ["2d6", "2–6 Cat", "7–12 Owl"]),
        ("Pets (2d2)\nCat\nOwl\nToad", ["2d2", "2 Cat", "3 Owl", "4 Toad"]),
        ("11-36. Cat\n41-66. Owl", ["1d36", "1–18 Cat", "19–36 Owl"]),
        ("Weight,Result\n3,Cat\n1,Owl\n2,Toad", ["1d6", "1–3 Cat", "4 Owl", "5–6 Toad"]),
        (
            '[{"roll": "1-3", "name": "Cat"}, {"name": "Owl", "roll": 4}]',
            ["1d4", "1–3 Cat", "4 Owl"],
        ),
    ],
)
def test_lists_as_books_and_people_write_them(text, expected):
    assert outline(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        '{"title": "Trades", "entries": [{"name": "Drover", "items": ["goad", "2 bells"]}]}',
        "Métier;Objets\nDrover;goad, 2 bells",
        "Name,Item 1,Item 2\nDrover,goad,2 bells",
    ],
)
def test_careers_carry_items(text):
    (table,) = read(text)

    assert [(e.low, e.name, e.items) for e in table.entries] == [(1, "Drover", ("goad", "2 bells"))]


@pytest.mark.parametrize("form", ["markdown", "semicolons", "book"])
def test_several_tables_follow_one_another(form):
    second = TEXTS[form].replace("Présages", "Augures")

    assert read(f"{TEXTS[form]}\n{second}") == [OMENS, OMENS.titled("Augures")]


def test_a_column_with_no_place_joins_the_details_and_the_file_names_the_table():
    (table,) = read("d2,Name,Details,Price\n1,Cat,Grey,3\n2,Owl,,9", "Pets.final.csv")

    assert table.title == "Pets"
    assert [entry.description for entry in table.entries] == ["Grey\nPrice — 3", "Price — 9"]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (
            "Pets (1d6)\n\n1-2. Cat\n5-6. Owl",
            "In “Pets”: Rows 3 and 4 leave a gap: nothing comes on 3–4",
        ),
        ("1-3. Cat\n3-4. Owl", "Rows 1 and 2 overlap: both come on 3"),
        ("Pets (1d6)\n1. Cat\n2. Owl", "gap after row 3: nothing comes on 3–6 with 1d6"),
        ("Pets (1d4)\n2. Cat\n3-4. Owl", "gap before row 2"),
        ("Pets (1d4)\n1. Cat\n2-5. Owl", "Row 3: 1d4 cannot roll 2–5"),
        ("Die;Result\n1;Cat\n3-2;Owl", "Row 3: “3-2” runs backwards"),
        ("Die;Result\n1;Cat\nmany;Owl", "Row 3: “many” is not a roll"),
        ("Die;Result\n1;Cat\n;Owl", "Row 3 has no roll"),
        ("Die;Result\n1;Cat\n2;\n3;Owl", "Row 3 has no result"),
        (
            "Die;Result\n1;Cat\n04/05/2026;Owl",
            "Row 3: the spreadsheet has turned the roll into a date",
        ),
        ('Die;Result\n1;"Cat\n2;Owl', "Row 2 opens a quotation mark"),
        ("Weight;Result\n1;Cat\n0.5;Owl", "Row 3: “0.5” is not a weight"),
        ("1-6. Cat\n7+. Owl", "Row 2: “7+” has no end"),
        ("Cat\nO\ufffdl", "Row 2 has a character that cannot be read"),
        ('{"entries": [{"name": {"en": "Cat"}}]}', "Row 1 holds something other than text"),
        ('{"entries": [\n{"name": "Cat"', "cut short, at line 2"),
        ('{"format": "compagnon-tables", "version": 2}', "newer Compagnon"),
        ("compagnon-tables/2\n1,Cat\n2,Owl", "newer Compagnon"),
        ("", "no table here"),
        ("Die;Result", "no table here"),
        (b"%PDF-1.7\n1 0 obj", "neither plain text nor a spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x81\x8d\x8f", "neither plain text nor a spreadsheet"),
        (b"PK\x03\x04 cut short", "damaged or locked"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(data, said):
    assert said in reason(data)


def test_the_longest_table_is_read():
    (table,) = read("\n".join(f"Row {n}" for n in range(limits.TABLE_ROWS)))

    assert str(table.die) == "1d5000"


FULL = limits.FILE_BYTES
TOO_MUCH = {
    "bytes": (lambda: "x" * (FULL + 1), "over 5 MB"),
    "rows": (lambda: "Cat\n" * (limits.TABLE_ROWS + 1), "at most 5000 rows"),
    "lines": (lambda: "a\n" * (FULL // 2), "more than 50000 lines"),
    "tables": (lambda: "# Pets\nCat\n" * 201, "more than 200 tables"),
    "one line": (lambda: "x" * FULL, "more than 1000 characters"),
    "columns": (lambda: "Die,Result\n1" + ",x" * 100_000, "more than 500 items or columns"),
    "cells": (lambda: ("a;" * 400 + "\n") * 501, "more than 200000 cells"),
    "open tags": (lambda: '{"results": [{"text": "%s"}]}' % ("<a " * 500_000), "1000 characters"),
    "accents": (lambda: "a" + "\u0301\u0323" * 200_000, "1000 characters"),
    "nesting": (lambda: "[" * 100_000, "no table here"),
    "faces": (lambda: "Pets (1d999999)\n1. Cat\n2. Owl", "from 2 to 1000 faces"),
    "dice": (lambda: "Pets (999d6)\n1. Cat\n2. Owl", "from 1 to 100 dice"),
    "a range": (lambda: "1. Cat\n2-999999. Owl", "cannot roll 2–999999"),
}


@pytest.mark.parametrize("what", TOO_MUCH)
def test_too_much_is_refused_in_bounded_memory(what):
    make, said = TOO_MUCH[what]
    data = make().encode()
    tracemalloc.start()
    try:
        assert said in reason(data)
        assert tracemalloc.get_traced_memory()[1] < 12 * FULL
    finally:
        tracemalloc.stop()


def test_a_small_spreadsheet_that_is_huge_once_opened_is_refused():
    book, far, packed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO(xlsx(Pets=[["Cat"]]))
    book.active["A1"] = book.active["XFD1048576"] = "Cat"
    book.save(far)
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/padding.xml", bytes(11 * FULL))

    assert "too large once opened" in reason(far.getvalue())
    assert "too large once opened" in reason(packed.getvalue())


def test_the_command_prints_what_an_import_would_make_in_any_locale(tmp_path, monkeypatch):
    file, printed = tmp_path / "pets.txt", io.BytesIO()
    file.write_text("1-5. Cat — Écru\n6. <Owl>", "utf-8")
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(printed, "ascii", write_through=True))
    call_command("read-table", file)

    cat = {"low": 1, "high": 5, "name": "Cat", "description": "Écru", "items": []}
    owl = {"low": 6, "high": 6, "name": "<Owl>", "description": "", "items": []}
    assert json.loads(printed.getvalue()) == [
        {"title": "pets", "die": "1d6", "entries": [cat, owl]}
    ]

    file.write_text("Cats & owls (1d6)\n1. Cat\n6. Owl", "utf-8")
    with pytest.raises(CommandError, match="In “Cats & owls”: Rows 2 and 3 leave a gap"):
        call_command("read-table", file)
