"""Lines of text, as copied from a book: numbered or not, and wrapped wherever the page ended."""

import re
from collections.abc import Iterable, Iterator

from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading import rolls
from palantir.rules.tables.reading.draft import Draft, Row, headed
from palantir.rules.tables.table import MOST_ROWS

Line = tuple[int, str]  # with its number

BULLET = r"(?:[-*•·–—]\s++)"
MARKED = re.compile(
    rf"{BULLET}?[(\[]?(?P<roll>{rolls.ROLL})"
    r"(?:\s?[.):\]](?![0-9])|\s?[-–—]\s(?![0-9])|\t)(?P<rest>.*)",
    re.IGNORECASE,
)
# Where rows are marked with a dash, `2 - 3 wolves` is row 2.
DASHED = re.compile(r"(?P<roll>[0-9]{1,6}(?:[-–][0-9]{1,6})?)\s[-–—]\s(?P<rest>.*)")
BARE = re.compile(rf"(?P<roll>{rolls.ROLL})(?P<rest>\s.*|)$", re.IGNORECASE)
# Another row's number in the midst of a line.
RUN_IN = re.compile(r"\s([0-9]{1,3}(?:[-–][0-9]{1,3})?)[.)]\s")


def unbolded(text: str) -> str:
    return re.sub(r"\*\*([^*]++)\*\*", r"\1", text)


def row_of(number: int, roll: str, text: str) -> Row:
    """`The well sings — It is heard at the full moon`, or `**The well sings**: it is heard…`."""
    text = re.sub(r"^\*\*([^*]+?)(?:\s?:\*\*|\*\*\s?:)", r"\1\t", text.strip())
    name, *details = re.split(r"\s(?:[—–]|--?)\s|\t", unbolded(text), maxsplit=1)
    return Row(number, roll, name, "".join(details))


def drafts(given: Iterable[Line]) -> Iterator[Draft]:
    lines = [(number, _unquoted(line.strip())) for number, line in given]
    # In `**1. Storm**`, the number is inside the bold.
    lines = [(n, re.sub(r"^\*\*([0-9][^*]*+)\*\*", r"\1", line)) for n, line in lines]
    marker = _marker([line for _, line in lines if line])
    return _numbered(lines, marker) if marker else _plain(lines)


def _unquoted(line: str) -> str:
    """A spreadsheet of one column quotes a cell that holds a comma."""
    quoted = re.fullmatch(r'"((?:[^"]++|"")*+)"', line)
    return quoted[1].replace('""', '"') if quoted else line


def _marker(lines: list[str]) -> re.Pattern[str] | None:
    """How the rows are numbered, if they are: `3 goblins` may well be a row with no number."""
    marked = sum(bool(MARKED.match(line)) for line in lines)
    dashed = [found["roll"] for found in map(DASHED.match, lines) if found]
    if 0 < marked < len(dashed) and rolls.follow_on(dashed):
        return DASHED
    numbered = filter(None, (MARKED.match(line) or BARE.match(line) for line in lines))
    spans = [rolls.totals(found["roll"]) or (0, 0) for found in numbered]
    if marked * 2 >= len(spans) and (marked > 1 or marked * 2 >= len(lines) > 0):
        return MARKED
    counts_up = len(spans) > 1 and (spans[0][0] == 1 or spans[1][0] == spans[0][1] + 1)
    return BARE if counts_up and len(spans) * 3 > len(lines) else None


def _next_row(line: str, after: str) -> re.Match[str] | None:
    """A row that has lost its full stop. Any other number only begins a wrapped line."""
    found, before = BARE.match(line), rolls.totals(after)
    now = found and rolls.totals(found["roll"])
    return found if now and before and now[0] == before[1] + 1 else None


def _numbered(lines: list[Line], marker: re.Pattern[str]) -> Iterator[Draft]:
    above: list[str] = []
    rows: list[tuple[int, str, list[str]]] = []
    loose: list[Line] = []  # the lines since the last number
    for number, line in lines:
        found = MARKED.match(line) or marker.match(line)
        found = found or _next_row(line, rows[-1][1] if rows else "")
        if not found:
            loose.append((number, line))
            continue
        if not rows:
            above = [text for _, text in loose]
        elif (cut := _title_among(loose, found["roll"], rows[0][1])) is not None:
            rows[-1][2].extend(_wrapped(loose[:cut]))
            yield _draft(above, rows)
            above, rows = [text for _, text in loose[cut:]], []
        else:
            rows[-1][2].extend(_wrapped(loose))
        rows.append((number, found["roll"], [found["rest"]]))
        loose = []
    rows[-1][2].extend(_wrapped(loose))
    yield _draft(above, rows)


def _title_among(loose: list[Line], roll: str, first: str) -> int | None:
    """Where the next table's heading begins, if the numbers start again after these lines."""
    texts = [text for _, text in loose]
    now, then = rolls.totals(roll), rolls.totals(first)
    if not (any(texts) and now and then and now[0] <= max(then[0], 3)):
        return None
    headings = [at for at, text in enumerate(texts) if _is_title(text)]
    if now[0] > then[0] and not headings:
        return None
    if "" in texts and any(texts[texts.index("") :]):
        return texts.index("")
    return headings[0] if headings else max(at for at, text in enumerate(texts) if text)


def _wrapped(loose: list[Line]) -> Iterator[str]:
    """The rest of the row above. After a blank line, text could as well be a row of its own."""
    parted = False
    for number, text in loose:
        if text and parted:
            raise Refusal("row_unnumbered", row=number)
        parted = not text
        yield text


def _draft(above: list[str], rows: list[tuple[int, str, list[str]]]) -> Draft:
    draft = headed(above)
    for row in _run_in([(number, roll, " ".join(parts)) for number, roll, parts in rows]):
        draft.add(row_of(*row))
    return draft


def _run_in(rows: list[tuple[int, str, str]]) -> list[tuple[int, str, str]]:
    """Several rows on a line, from a paragraph or a page in columns, if their numbers prove it."""
    cut: list[tuple[int, str, str]] = []
    for number, roll, text in rows:
        pieces = [roll, *RUN_IN.split(text, maxsplit=MOST_ROWS)]
        cut += ((number, *row) for row in zip(pieces[::2], pieces[1::2], strict=True))
    proved = len(cut) > len(rows) + 1 and rolls.follow_on(roll for _, roll, _ in cut)
    return cut if proved else rows


def _is_title(line: str) -> bool:
    return bool(re.match(r"#+\s", line) or re.search(rf"[(\[]{rolls.DICE}[)\]]\s?:?$", line))


def _stands_apart(lines: list[str], said: list[int]) -> bool:
    """Whether the first line alone has a blank line after it, or a colon, or no bullet."""
    first, *others = (lines[at] for at in said)
    spaced = said[1] > said[0] + 1 and said[-1] - said[1] == len(said) - 2
    announces = first.endswith(":") and not others[0].endswith(":")
    bulleted = [bool(re.match(BULLET, line)) for line in (first, *others)]
    return spaced or announces or (not bulleted[0] and all(bulleted[1:]))


def _plain(given: list[Line]) -> Iterator[Draft]:
    lines = [line for _, line in given]
    said = [at for at, line in enumerate(lines) if line]
    titles = {at for at in said if _is_title(lines[at]) and (at == said[0] or not lines[at - 1])}
    if sum(_is_title(lines[at]) for at in said) * 2 > len(said):
        titles = set()  # `Wolves (2d4)` is a row, among others like it
    titles |= {at for at in said if re.match(r"#+\s", lines[at])}
    if len(said) > 2 and _stands_apart(lines, said):
        titles.add(said[0])
    draft = Draft()
    for at in said:
        if at not in titles:
            draft.add(row_of(given[at][0], "", re.sub(f"^{BULLET}", "", lines[at])))
            continue
        if draft.rows:
            yield draft
        draft = headed([lines[at]])
    if draft.rows:
        yield draft
