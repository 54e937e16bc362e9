"""Lines of text, as copied from a book: numbered or not, and wrapped wherever the page ended."""

import re
from collections.abc import Iterable, Iterator

from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading import rolls
from palantir.rules.tables.reading.draft import Draft, Row, headed

Line = tuple[int, str]  # with its number

BULLET = r"(?:[-*•·–—]\s+)?"
MARKED = re.compile(
    rf"{BULLET}(?:\*\*)?(?P<roll>{rolls.ROLL})(?:\*\*)?"
    r"(?:\s?[.):](?![0-9])|\s[-–—]\s(?![0-9])|\t)(?:\*\*)?(?P<rest>.*)",
    re.IGNORECASE,
)
BARE = re.compile(rf"(?P<roll>{rolls.ROLL})(?P<rest>\s.*|)", re.IGNORECASE)


def row_of(number: int, roll: str, text: str) -> Row:
    """`The well sings — It is heard at the full moon`."""
    name, *details = re.split(r"\s(?:[—–]|--?)\s|\t", text.strip(), maxsplit=1)
    return Row(number, roll, name, "".join(details))


def drafts(given: Iterable[Line]) -> Iterator[Draft]:
    lines = [(n, "" if line.startswith("```") else _unquoted(line.strip())) for n, line in given]
    marker = _marker([line for _, line in lines if line])
    return _numbered(lines, marker) if marker else _plain(lines)


def _unquoted(line: str) -> str:
    """A spreadsheet of one column quotes a cell that holds a comma."""
    quoted = re.fullmatch(r'"((?:[^"]++|"")*+)"', line)
    return quoted[1].replace('""', '"') if quoted else line


def _marker(lines: list[str]) -> re.Pattern[str] | None:
    """How the rows are numbered, if they are: `3 goblins` may well be a row with no number."""
    marked = sum(bool(MARKED.match(line)) for line in lines)
    bare = [rolls.totals(found["roll"]) or (0, 0) for found in map(BARE.match, lines) if found]
    if marked >= len(bare) and (marked > 1 or marked * 2 >= len(lines) > 0):
        return MARKED
    counts_up = len(bare) > 1 and (bare[0][0] == 1 or bare[1][0] == bare[0][1] + 1)
    return BARE if counts_up and (len(bare) + marked) * 3 > len(lines) else None


def _numbered(lines: list[Line], marker: re.Pattern[str]) -> Iterator[Draft]:
    above: list[str] = []
    rows: list[tuple[int, str, list[str]]] = []
    loose: list[Line] = []  # the lines since the last number
    for number, line in lines:
        found = MARKED.match(line) or marker.match(line)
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
    for number, roll, parts in rows:
        draft.add(row_of(number, roll, " ".join(parts)))
    return draft


def _is_title(line: str) -> bool:
    return bool(re.match(r"#+\s", line) or re.search(rf"[(\[]{rolls.DICE}[)\]]\s?:?$", line))


def _plain(given: list[Line]) -> Iterator[Draft]:
    lines = [line for _, line in given]
    said = [at for at, line in enumerate(lines) if line]
    titles = {at for at in said if _is_title(lines[at]) and (at == said[0] or not lines[at - 1])}
    if sum(_is_title(lines[at]) for at in said) * 2 > len(said):
        titles = set()  # `Wolves (2d4)` is a row, among others like it
    titles |= {at for at in said if re.match(r"#+\s", lines[at])}
    # A first line that alone stands apart from the rest.
    if len(said) > 2 and said[1] > said[0] + 1 and said[-1] - said[1] == len(said) - 2:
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
