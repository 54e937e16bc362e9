"""The totals that a row answers to, and the dice that a title names, as people write them."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal

from palantir.rules.names import folded

# Spreadsheets add a decimal part to whole numbers.
NUMBER = r"[0-9]{1,6}(?:[.,]0+(?![0-9]))?"
THROUGH = r"\s{0,3}(?:[-‐‑‒–—−~/…]|\.\.\.?|--|à|a|au|to|ou|or|et|and)\s{0,3}"
OR_MORE = r"\+|\s(?:ou|et|or|and)\s(?:plus|more|higher|above|up)\b"
OR_LESS = r"\s(?:ou|et|or|and)\s(?:moins|less|lower|below|under)\b"
ROLL = rf"({NUMBER})(?:{OR_MORE}|{OR_LESS}|{THROUGH}({NUMBER}))?"
DICE = r"[0-9]{0,9}[dD](?:[0-9]{1,9}|%)(?: ?[-+−] ?[0-9]{1,4})?"

MONTHS = (
    "jan", "feb|fev", "mar", "apr|avr", "may|mai", "jun|juin",
    "jul|juil", "aug|aou", "sep", "oct", "nov", "dec",
)  # fmt: skip


def totals(text: str) -> tuple[int, int] | None:
    """`3`, `4–5`, `1 à 2`, `96-00`."""
    found = re.fullmatch(rf"'?{ROLL}[-.)]?", text.strip(), re.IGNORECASE)
    if not found:
        return None
    return _number(found[1]), _number(found[2] or found[1])


def open_end(text: str) -> Literal["low", "high", ""]:
    """Which bound `9+`, `5 or less` or `6-` leaves to the die."""
    if re.search(OR_MORE, text, re.IGNORECASE):
        return "high"
    return "low" if re.search(rf"{OR_LESS}|-$", text.strip(), re.IGNORECASE) else ""


def follow_on(texts: Iterable[str]) -> bool:
    """Whether these rolls, once in order, leave no gap and never overlap."""
    spans = sorted(totals(text) or (0, 0) for text in texts)
    return all(before[1] + 1 == after[0] for before, after in pairwise(spans))


def _number(digits: str) -> int:
    whole = re.split("[.,]", digits)[0]
    return {"00": 100, "000": 1000}.get(whole, int(whole))


def behind_date(text: str) -> list[tuple[int, int]]:
    """The ranges that a spreadsheet could have turned into this date: `4-5` becomes 4 May."""
    if len(text) > len("2000-01-01 00:00:00"):
        return []
    text = folded(text).removesuffix(" 00:00:00")
    named = re.fullmatch(r"[0-9]{1,2}[- ][a-z]{3,4}\.?|[a-z]{3,4}\.?-[0-9]{1,2}", text)
    months = [n for n, name in enumerate(MONTHS, 1) if re.search(rf"\b(?:{name})", text)]
    numbers = [int(digits) for digits in re.findall("[0-9]+", text)]
    if named and months:
        return [(min(*months, *numbers), max(*months, *numbers))]
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        year, one, other = numbers
    elif re.fullmatch(r"[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{2,4}", text):
        one, other, year = numbers
    else:
        return []
    first, last = sorted((one, other))
    # With no thirteenth month, `11-15` becomes the first of November 2015.
    return [(first, last), (last, year % 100)] if first == 1 else [(first, last)]


def is_roll(text: str) -> bool:
    return bool(totals(text) or behind_date(text))


def titled(line: str) -> tuple[str, str]:
    """A heading's words and its dice: `Rumours (1d6)`, `Rumours — d6`, `d6 Rumours`."""
    line = line.strip().lstrip("#").strip()
    for pattern in (
        rf"(?P<words>.*)[(\[] ?(?P<dice>{DICE}) ?[)\]]\s?:?",
        rf"(?P<words>.*?)(?:\s?[-–—:,])?\s(?P<dice>{DICE})\s?:?",
        rf"(?P<dice>{DICE})(?:\s?[-–—:.])?(?P<words>\s.*|)",
    ):
        if found := re.fullmatch(pattern, line):
            return found["words"].strip(), found["dice"]
    return line.rstrip(": \xa0\u202f"), ""
