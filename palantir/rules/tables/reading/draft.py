"""A table as it was written, and the checks that make it one that can be rolled."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from palantir.rules import limits
from palantir.rules.notation import Pool, pool
from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading import rolls
from palantir.rules.tables.reading.tidying import UNREADABLE, as_label, one_line, tidy
from palantir.rules.tables.table import MOST_ROWS, Entry, RandomTable, span

COMMON_DICE = (4, 6, 8, 10, 12, 20)
METADATA = re.compile(r"(?i)(?:# )?(?:sources?|export\w*|dates?|auth?(?:or|eur)|version)\s?:")


@dataclass(slots=True)
class Row:
    number: int  # where its writer will find it: a line, a sheet's row, a place in a list
    roll: str
    name: str
    description: str = ""
    items: Sequence[str] = ()
    weight: str = ""  # how many totals give it, if it has no roll


@dataclass(slots=True)
class Draft:
    title: str = ""
    dice: str = ""
    source: str = ""
    rows: list[Row] = field(default_factory=list)

    def add(self, row: Row) -> None:
        if len(self.rows) == MOST_ROWS:
            raise Refusal("table_too_long", most=MOST_ROWS)
        self.rows.append(row)

    def table(self, untitled: str) -> RandomTable:
        title = as_label(self.title)[: limits.NAME_LENGTH].strip()
        try:
            placed = sorted(self._entries(), key=lambda pair: pair[0].low)
            if not placed:
                raise Refusal("no_table")
            dice = self.dice
            if _is_d66([entry for entry, _ in placed], dice):
                dice, placed = "1d36", [(_out_of_36(entry), row) for entry, row in placed]
            entries = tuple(entry for entry, _ in placed)
            die = _declared(dice, len(entries)) if dice else implied(entries)
            _require_cover(die, placed)
        except Refusal as refusal:
            refusal.details["table"] = title
            raise
        title = title or as_label(untitled)[: limits.NAME_LENGTH].strip()
        return RandomTable(title, die, entries, as_label(self.source)[: limits.LINE_LENGTH].strip())

    def _entries(self) -> Iterator[tuple[Entry, int]]:
        last = 0
        if self.dice and self.rows and not self.rows[0].roll:
            last = _least(_declared(self.dice, len(self.rows))) - 1
        for row in self.rows:
            low, last = self._closed(row, *_totals(row, last))
            name = one_line(_text(row.name, row, limits.LINE_LENGTH))
            if not name:
                raise Refusal("row_empty", row=row.number)
            if len(row.items) > limits.ITEMS:
                raise Refusal("row_items", row=row.number, most=limits.ITEMS)
            items = (one_line(_text(item, row, limits.NAME_LENGTH)) for item in row.items)
            description = _text(row.description, row, limits.NOTE_LENGTH)
            yield Entry(low, last, name, description, tuple(filter(None, items))), row.number

    def _closed(self, row: Row, low: int, high: int) -> tuple[int, int]:
        if not (end := rolls.open_end(row.roll)):
            return low, high
        if not self.dice:
            raise Refusal("row_open", row=row.number, text=as_label(row.roll))
        die = _declared(self.dice, len(self.rows))
        return (low, max(high, die.maximum)) if end == "high" else (min(low, _least(die)), high)


def _least(die: Pool) -> int:
    return max(0, die.count + die.bonus)


def _is_d66(entries: Sequence[Entry], dice: str) -> bool:
    """Two d6 read as tens and units, which a d36 rolls with the same odds."""
    bounds = [str(bound) for entry in entries for bound in (entry.low, entry.high)]
    fitting = all(re.fullmatch("[1-6]{2}", bound) for bound in bounds)
    return (
        fitting and (bounds[0], bounds[-1]) == ("11", "66") and dice.lower() in ("", "d66", "1d66")
    )


def _out_of_36(entry: Entry) -> Entry:
    low, high = ((bound // 10 - 1) * 6 + bound % 10 for bound in (entry.low, entry.high))
    return replace(entry, low=low, high=high)


def _text(text: str, row: Row, most: int) -> str:
    if UNREADABLE.search(text):
        raise Refusal("row_unreadable", row=row.number)
    if len(text.strip()) > most:
        raise Refusal("row_too_long", row=row.number, most=most)
    return tidy(text)


def _totals(row: Row, last: int) -> tuple[int, int]:
    """A row with no number follows the one before it."""
    if not row.roll:
        weight = rolls.totals(row.weight or "1")
        if not weight or not 0 < weight[0] == weight[1]:
            raise Refusal(
                "row_weight", row=row.number, text=as_label(row.weight[: limits.NAME_LENGTH])
            )
        return last + 1, last + weight[0]
    typed = as_label(row.roll[: limits.NAME_LENGTH])
    if dated := rolls.behind_date(row.roll):
        # Only its place among the rows confirms what the date once was.
        for low, high in dated:
            if low < high and (low == last + 1 or not last):
                return low, high
        raise Refusal("row_dated", row=row.number, text=typed)
    if not (found := rolls.totals(row.roll)):
        raise Refusal("row_not_a_roll", row=row.number, text=typed)
    low, high = found
    # A d10 shows 0 for 10, and a spreadsheet shortens the 00 of a d100 to 0.
    if high == 0 and (low or last):
        high = 10 if max(low, last) < 10 else 100
        low = low or high
    if low > high:
        raise Refusal("row_backwards", row=row.number, text=typed)
    return low, high


def _declared(dice: str, rows: int) -> Pool:
    """A list of any length has a die of its own size, even one that no tray would roll."""
    dice = as_label(dice).lower().replace("%", "100")
    try:
        return Pool(1, rows) if dice in (f"d{rows}", f"1d{rows}") else pool(dice)
    except Refusal as refusal:
        refusal.field = "dice"
        raise


def implied(entries: Sequence[Entry]) -> Pool:
    """Rows from 2 to 12 call for 2d6."""
    low, high = entries[0].low, max(entry.high for entry in entries)
    if 1 < low <= 5 and high / low in COMMON_DICE:
        return Pool(low, high // low)
    return Pool(1, max(1, min(high, max(limits.FACES, len(entries)))))


def _require_cover(die: Pool, placed: list[tuple[Entry, int]]) -> None:
    least, most = _least(die), die.maximum
    due, before = least, 0
    for entry, row in placed:
        if entry.low < least or entry.high > most:
            raise Refusal("row_off_die", row=row, text=entry.faces, name=str(die))
        if entry.low < due:
            shared = span(entry.low, min(entry.high, due - 1))
            first, second = sorted((before, row))
            raise Refusal("rows_overlap", row=first, other=second, text=shared)
        if entry.low > due and before:
            raise Refusal("rows_gap", row=before, other=row, text=span(due, entry.low - 1))
        if entry.low > due:
            raise Refusal("gap_before", row=row, text=span(due, entry.low - 1), name=str(die))
        due, before = entry.high + 1, row
    if due <= most:
        raise Refusal("gap_after", row=before, text=span(due, most), name=str(die))


def headed(lines: Sequence[str]) -> Draft:
    """A draft with the title that the lines above a table give it. Blank ones part paragraphs."""
    said = [at for at, line in enumerate(lines) if line]
    if not said:
        return Draft()
    brief = [at for at in said if len(lines[at]) <= 2 * limits.NAME_LENGTH]
    brief = [at for at in brief if not METADATA.match(lines[at])]
    headings = [at for at in brief if re.match(r"#+\s", lines[at])]
    with_dice = [at for at in brief if rolls.titled(lines[at])[1]]
    openings = [at for at in brief if not (at and lines[at - 1]) and lines[at][0] not in "_*>"]
    # A heading or a title row above the whole file is further from the table than its own.
    chosen = headings[-1:] or with_dice[:1] or openings[-1:]
    title, dice = rolls.titled(lines[chosen[0]].strip("*")) if chosen else ("", "")
    notes = [lines[at].strip("_*># ") for at in said if not chosen or at > chosen[0]]
    return Draft(title, dice, " ".join(notes))
