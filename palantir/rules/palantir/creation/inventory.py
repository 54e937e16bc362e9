"""Reading an inventory as people write or paste one."""

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace

from palantir.rules import limits, pasted
from palantir.rules.names import folded, spellings, stem
from palantir.rules.notation import pool
from palantir.rules.palantir.book import Ware
from palantir.rules.palantir.creation.ware_names import Index, akin, index_with
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.trade import owned
from palantir.rules.refusal import Refusal


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


WORN = _pattern(
    r"\b(?:worn|equipped|wielded|in hand|en main|(?:porté|[ée]quip[ée])e?s?)\b(?! *\w\w\w)"
    r"|\[x\]|\(e\)|[✓✔☑☒]|\*$"
)
BROKEN = _pattern(r"\b(?:broken|(?:bris|cass)[ée]e?s?)\b(?! *\w\w\w)")
USAGE = _pattern(r"(?<!\w)(?:[Δ∆△] ?|u?d)(12|10|8|6|4)\b(?! ?[+−-] ?[0-9])")
DAMAGE = _pattern(r"(?<![\wΔ])[0-9]?d[0-9]{1,2}(?: ?[+−-] ?[0-9]{1,2})?\b")
COUNT = _pattern(
    rf"^([0-9]{{1,4}})(?: ?× ?| ?[x*] | (?![0-9]|{pasted.UNIT}))"
    r"|(?:\bx|×) ?([0-9]{1,4})\b|\(([0-9]{1,4})\)|[:,;] ?([0-9]{1,4})$"
)
TWO_HANDED = _pattern(r"two[ -]hand|(?:deux|2) mains")
CONJUNCTION = _pattern(r" (?:and|et|&|\+) ")
TRAILING_NUMBER = _pattern(r"(.+) ([0-9]{1,4})")
ASIDE = _pattern(r"[(\[]([^()\[\]]*)[)\]]")
SEPARATOR = _pattern(r"(?:;|(?<![0-9]),|,(?![0-9]))(?![^(]*\))")
EDGES = ' ,;:.|"-–—'

SUM = r"([0-9]{1,3}(?:[ ,.'][0-9]{3}){1,2}|[0-9]{1,9})"
MONEY = r"(?:c|po|gp|or|gold|(?:gold )?coins?|(?:gold )?pieces?(?: d'or)?)"
PURSE = rf"(?:{MONEY}|money|purse|argent|bourse)"
COINS = _pattern(rf"{SUM}[ x,;]*{MONEY}|{SUM} x {PURSE}|{PURSE}[ :=,;(x]*{SUM} ?{MONEY}?\)?")
HEADING = _pattern(
    r"(?:inventory|inventaire|[eé]quipe?ment|gear|items|objets|weapons|armes|backpack|sac)"
    r" ?(?::|$)"
)
MOST_COPIES = 12  # more of one thing than this is a heap, counted in one slot


@dataclass(frozen=True, slots=True)
class Reading:
    """What one entry was taken for: an item, a sum of coins, or else a heading."""

    text: str
    item: Item | None = None
    copies: int = 1
    ware: Ware | None = None  # whose rules the item follows
    coins: int | None = None


def _take(pattern: re.Pattern[str], text: str) -> tuple[str | None, str]:
    """What the pattern finds, and the text without it."""
    found = pattern.search(text)
    if not found:
        return None, text
    return found[found.lastindex or 0], f"{text[: found.start()]} {text[found.end() :]}".strip()


def _bare(text: str) -> str:
    return " ".join(ASIDE.sub(" ", text).split()).strip(EDGES)


def _with_damage(item: Item, text: str) -> tuple[Item, str]:
    dice, rest = _take(DAMAGE, text)
    try:
        return replace(item, damage=str(pool(dice or ""))), rest
    except Refusal:
        return item, text


def _read_item(entry: str, wares: Index) -> Reading:
    worn, text = _take(WORN, entry)
    broken, text = _take(BROKEN, text)
    number, text = _take(COUNT, text)
    name = _bare(DAMAGE.sub("", USAGE.sub("", text)))
    if not number and (tail := TRAILING_NUMBER.fullmatch(name)) and stem(tail[1]) in wares:
        name, number = tail[1], tail[2]
        text = text.replace(f" {number}", "", 1)
    exact = wares.get(stem(name))
    ware = exact or akin(name)
    item = owned(ware, "unowned") if ware else Item(name="")

    if item.kind is Kind.WEAPON:
        item, text = _with_damage(item, text)
        item = replace(item, hands=2, slots=2) if TWO_HANDED.search(text) else item
    sides, text = _take(USAGE, text)
    notes = [aside.strip(EDGES) for aside in ASIDE.findall(text)]
    notes = [note for note in notes if note and folded(note) not in " ".join(spellings(item.name))]
    if not (exact and _bare(text) == name):
        name = _bare(text) or entry
        notes = [entry] if len(name) > limits.NAME_LENGTH else notes
        item = replace(item, name=name[: limits.NAME_LENGTH])
    item = replace(
        item,
        notes=", ".join(notes)[: limits.LINE_LENGTH] or item.notes,
        equipped=bool(worn and not broken),
        broken=bool(broken),
    )

    count = int(number or 1)
    if sides:
        item = replace(item, usage=int(sides), count=None)
    # Torches are counted, and ropes come one by one.
    countable = not sides and (item.usage or item.count if ware else count != 1)
    if number and (countable or not 0 < count <= MOST_COPIES):
        return Reading(entry, replace(item, usage=None, count=count), ware=ware)
    return Reading(entry, item, copies=count, ware=ware)


def _read(entry: str, wares: Index) -> Reading:
    plain = folded(entry).strip(EDGES)
    if money := COINS.fullmatch(plain) or COINS.fullmatch(_bare(plain)):
        return Reading(entry, coins=int(re.sub(r"\D", "", money[money.lastindex or 0])))
    return _read_item(entry, wares)


def _only_marks(text: str) -> bool:
    for mark in (WORN, BROKEN, USAGE, DAMAGE, COUNT):
        text = mark.sub("", text)
    return not any(map(str.isalpha, text))


def _read_pair(entry: str, wares: Index) -> list[Reading]:
    """A "bow and arrows" is two wares, where "hook and line" is one."""
    halves = [_read(half, wares) for half in CONJUNCTION.split(entry) if half.strip()]
    return halves if halves and all(half.ware for half in halves) else [_read(entry, wares)]


def _read_line(line: str, wares: Index, *, alone: bool) -> list[Reading]:
    """A comma parts a list, as in "sword, rope", or starts a remark, as in "ring, engraved"."""
    entries: list[str] = []
    for part in filter(None, map(str.strip, SEPARATOR.split(line))):
        if entries and _only_marks(part):
            entries[-1] += f", {part}"
        else:
            entries.append(part)
    if len(entries) < 2:
        return _read_pair(line, wares)
    whole = _read(line, wares)
    if whole.item and whole.ware and whole.item.name == whole.ware.name:
        return [whole]
    parts = [part for entry in entries for part in _read_pair(entry[: limits.LINE_LENGTH], wares)]
    known = [part for part in parts if part.ware or part.coins is not None]
    if alone or ";" in line or len(known) > 1:
        return parts
    if parts[0].ware:
        with_remarks = f"{entries[0]} ({', '.join(entries[1:])})"
        return [replace(_read(with_remarks, wares), text=line)]
    return [whole]


def read_list(text: str, own_wares: Iterable[Ware] = ()) -> list[Reading]:
    """An inventory as people write one, an entry a line or with commas."""
    lines, wares = pasted.lines(text), index_with(own_wares)
    readings = []
    for line in lines:
        if heading := HEADING.match(line):
            readings.append(Reading(heading[0]))
            line = line[heading.end() :].strip()
        alone = len(lines) == 1 or bool(heading)
        for piece in textwrap.wrap(line, limits.LINE_LENGTH):
            readings += _read_line(piece, wares, alone=alone)
    return readings
