"""Rows of cells, from a spreadsheet or a Markdown table: titles, headers, and what columns hold."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from palantir.rules import limits
from palantir.rules.names import folded
from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading import lists, rolls
from palantir.rules.tables.reading.draft import Draft, Row, headed
from palantir.rules.tables.writing import FORMAT, VERSION, armed

MOST_COLUMNS = limits.ITEMS + 10
MOST_CELLS = 200_000
HEADERS = {
    "roll": rf"des?|die|dice|d|rolls?|jets?|tirage|range|plage|#|no?|ndeg|numero|{rolls.DICE}"
    rf"|(de|die|roll|jet) \(?{rolls.DICE}\)?|min|low|from",
    "weight": "poids|weights?|ponderation",
    "high": "max|high|to",
    "name": "resultats?|results?|noms?|names?|entree|entry|texte?|metiers?|careers?",
    "description": "details?|descriptions?|notes?|effets?|effects?",
    "items": "objets?|items?|equipement|equipment|gear",
    "item": "(objet|item) ?[0-9]+",
}


@dataclass(slots=True)
class Cells:
    number: int
    cells: list[str]
    header: bool = False  # known to be one, whatever its words
    prose: bool = False  # known to be outside any table
    filled: list[str] = field(init=False)

    def __post_init__(self) -> None:
        if any(self.cells[MOST_COLUMNS:]):
            raise Refusal("row_items", row=self.number, most=limits.ITEMS)
        self.cells = [armed(cell.strip()) for cell in self.cells[:MOST_COLUMNS]]
        self.filled = [cell for cell in self.cells if cell]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def numbered(self) -> bool:
        return not self.prose and bool(self.filled) and rolls.is_roll(self.filled[0])


def listed(cell: str) -> list[str]:
    return re.split(r"[,;\n]", cell, maxsplit=limits.ITEMS) if cell else []


def _role(label: str) -> str:
    word = folded(label[: limits.NAME_LENGTH]).strip(" .:")
    return next((role for role, words in HEADERS.items() if re.fullmatch(words, word)), "")


def is_header(row: Cells) -> bool:
    if row.header or row.prose or not row.filled or any(map(rolls.is_roll, row.filled[:4])):
        return row.header
    roles = [_role(cell) for cell in row.filled[:10]]
    return len(roles) > 1 and (roles[0] in ("roll", "name") or len(set(roles) - {""}) > 1)


def drafts(rows: Sequence[Cells]) -> Iterator[Draft]:
    if sum(len(row.filled) for row in rows) > MOST_CELLS:
        raise Refusal("too_many_cells", most=MOST_CELLS)
    stamped = rows and rows[0].at(0).lower().startswith(f"{FORMAT}/")
    return _exported(rows[0], rows[1:]) if stamped else _drafts(rows)


def _drafts(rows: Sequence[Cells]) -> Iterator[Draft]:
    if not any(len(row.filled) > 1 or row.header for row in rows):
        yield from lists.drafts([(row.number, "".join(row.filled)) for row in rows])
        return
    for section in _sections(rows):
        header, body = section.header, section.body
        draft = headed([" ".join(row.filled) for row in section.above])
        for layout in _layouts(header, body):
            for row in body:
                if any(row.at(column) for column in layout):
                    draft.add(_row(row, layout, header))
        labels = header.filled if header else []
        draft.dice = draft.dice or next(filter(None, map(_dice_in, labels)), "")
        yield draft


def _dice_in(label: str) -> str:
    return rolls.titled(label)[1] if _role(label) == "roll" else ""


def _exported(stamp: Cells, rows: Sequence[Cells]) -> Iterator[Draft]:
    """Under its version, an export has its title and its source, word for word."""
    if stamp.at(0).lower() != f"{FORMAT}/{VERSION}":
        raise Refusal("tables_newer")
    untouched = len(rows) > 2 and is_header(rows[2]) and rows[0].at(0).endswith(")")
    for at, draft in enumerate(_drafts(rows[2:] if untouched else rows)):
        if untouched and at == 0:
            draft.title, _, draft.dice = rows[0].at(0).removesuffix(")").rpartition("(")
            draft.source = rows[1].at(0)
        yield draft


@dataclass(slots=True)
class Section:
    """One table's part of a grid."""

    above: list[Cells]
    header: Cells | None = None
    body: list[Cells] = field(default_factory=list)


def _sections(rows: Sequence[Cells]) -> list[Section]:
    # Whether a table's start is plain to see. If so, whatever comes before it is a title.
    signposted = any(map(is_header, rows)) or _mostly_numbered(rows)
    sections: list[Section] = []
    loose: list[Cells] = []  # lone cells: rows of this table, unless another table follows them
    for row in rows:
        last = sections[-1] if sections else None
        repeated = bool(last and last.header and row.cells == last.header.cells)
        if repeated and not (row.header or _stray(loose)):
            continue  # at the top of a printed page
        # In the midst of a table, a row that only reads like a header is a row.
        if is_header(row) and (row.header or loose or not last):
            sections.append(Section(loose, row))
        elif row.prose or (len(row.filled) < 2 and not (last and _in_run(row, last, loose))):
            loose.append(row)
            continue
        elif last and not _starts_again(row, last, loose):
            last.body += [*_stray(loose), row]
        elif row.numbered or not signposted:
            header = loose.pop() if row.numbered and loose and _could_head(loose[-1]) else None
            sections.append(Section(loose, header, [row]))
        else:
            loose.append(row)
            continue
        loose = []
    if sections:
        sections[-1].body += _stray(loose)
    return [section for section in sections if section.body]


def _could_head(row: Cells) -> bool:
    """Right above the numbers, any words are column names. With dice, they are a title."""
    return len(row.filled) > 1 and not rolls.titled(" ".join(row.filled)[:200])[1]


def _mostly_numbered(rows: Sequence[Cells]) -> bool:
    wide = [row for row in rows if len(row.filled) > 1]
    return sum(row.numbered for row in wide) * 2 > len(wide)


def _in_run(row: Cells, last: Section, loose: list[Cells]) -> bool:
    """Whether a lone cell is a row: it touches the row above, and that has no number either."""
    return bool(row.filled) and not loose and not (last.body and last.body[-1].numbered)


def _stray(rows: list[Cells]) -> list[Cells]:
    return [row for row in rows if row.filled and not row.prose]


def _starts_again(row: Cells, last: Section, loose: list[Cells]) -> bool:
    """Under a title, the numbers go back to 1."""
    totals = rolls.totals(row.filled[0])
    return bool(last.body and any(each.filled for each in loose) and totals and totals[0] == 1)


def _layouts(header: Cells | None, body: list[Cells]) -> list[dict[int, str]]:
    """What each column holds. A long table may be printed as several, side by side."""
    used = sorted({at for row in body for at, cell in enumerate(row.cells) if cell})
    roles = {at: _role(header.at(at)) if header else "" for at in used}
    if used and "roll" not in roles.values():
        cells = [row.at(used[0]) for row in body]
        if (
            len(used) > 1
            and roles[used[0]] != "weight"
            and sum(map(rolls.is_roll, cells)) * 2 > len(cells)
        ):
            roles[used[0]] = "roll"
    starts = [at for at in used if roles[at] == "roll"][1:]
    bounds = zip([0, *starts], [*starts, MOST_COLUMNS], strict=True)
    layouts = [{at: roles[at] for at in used if start <= at < end} for start, end in bounds]
    for layout in layouts:
        for role in ("name", "description"):
            spare = [at for at in layout if not layout[at]]
            if role == "name":
                spare += [at for at in layout if layout[at] in ("description", "items")]
            if role not in layout.values() and spare:
                layout[spare[0]] = role
    return layouts


def _row(row: Cells, layout: dict[int, str], header: Cells | None) -> Row:
    def under(*roles: str) -> list[str]:
        return [row.at(at) for at, role in layout.items() if role in roles and row.at(at)]

    if "roll" in layout.values() and not under("roll"):
        raise Refusal("row_unnumbered", row=row.number)
    names = [at for at, role in layout.items() if role == "name"]
    # No column is lost: those that have no place of their own join the details.
    others = [
        f"{header.at(at)} — {row.at(at)}" if header and header.at(at) else row.at(at)
        for at, role in layout.items()
        if row.at(at) and (not role or at in names[1:])
    ]
    return Row(
        row.number,
        "–".join(under("roll") + under("high")),
        row.at(names[0]) if names else "",
        "\n".join(under("description") + others),
        [item for cell in under("items") for item in listed(cell)] + under("item"),
        "".join(under("weight")),
    )
