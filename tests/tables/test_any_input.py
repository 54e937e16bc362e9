"""Whatever comes in gives a table or a reason, and whatever goes out reads back the same."""

import csv
import io

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from palantir.rules.refusal import Refusal
from palantir.rules.tables import editing, writing
from palantir.rules.tables.reading.draft import Draft, Row
from palantir.wording.tables import why_not
from tests.tables.cast import TEXTS, read

SCRAPS = [
    *"\n\t\"',;|\\#*-–—.:()[]{}=+@ \xa0\0é",
    *(
        "\n\n",
        "1",
        "2",
        "00",
        "4-5",
        "9+",
        "1. ",
        " — ",
        "d6",
        "(2d6)",
        "d0",
        "2d6-9",
        "Dé",
        "Poids",
    ),
    *("Cat", "**", "<b>", "<![", "&amp;", "```", "|---|", "null", "1e999", "\\ud800", "01/02/2026"),
]
scraps = st.lists(st.sampled_from(SCRAPS), max_size=6).map("".join)


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(list(TEXTS.values())))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(scraps) + text[at + draw(st.integers(0, 12)) :]
    return text


@settings(max_examples=250)
@given(damaged() | st.lists(scraps).map("\n".join) | st.binary(max_size=40))
def test_any_file_gives_tables_that_roll_or_a_worded_refusal(data):
    try:
        tables = read(data)
    except Refusal as refusal:
        assert str(why_not(refusal)).endswith(".")
        return
    assert tables
    for table in tables:
        totals = [n for entry in table.entries for n in range(entry.low, entry.high + 1)]
        assert totals == list(
            range(max(0, table.die.count + table.die.bonus), table.die.maximum + 1)
        )
        assert all(entry.name and "\0" not in str(entry) for entry in table.entries)


words = scraps.map(lambda text: text.replace("\0", ""))


@st.composite
def tables(draw):
    rows = st.tuples(words, words, st.lists(words, max_size=2), st.sampled_from("113"))
    draft = Draft(draw(words), source=draw(words))
    for name, details, items, weight in draw(st.lists(rows, min_size=1, max_size=4)):
        draft.add(Row(1, "", name.strip() or "Owl", details, items, weight))
    table = draft.table("Pets")
    assume(table.title)
    return table


@settings(max_examples=100)
@given(tables())
def test_a_table_comes_back_from_its_json_and_from_the_editor(table):
    typed = {"title": table.title, "dice": editing.dice_to_declare(table), "source": table.source}

    assert read(writing.as_json([table])) == [table]
    assert editing.from_lines(editing.as_lines(table), **typed) == table


@settings(max_examples=100)
@given(tables(), st.sampled_from(list(writing.COLUMNS.values())))
def test_a_table_comes_back_from_its_csv_where_no_cell_is_a_formula(table, columns):
    text = writing.as_csv(table, columns)
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]

    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
    assert read(text) == [table]
