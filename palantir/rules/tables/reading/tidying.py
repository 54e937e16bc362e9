"""Text from a web page or a PDF, rid of what came along unseen."""

import re
import unicodedata

UNREADABLE = re.compile("[\0-\x08\x0e-\x1f\ud800-\udfff\ufffd]")
INVISIBLE = re.compile("[\u00ad\u200b\ufeff]")
# Web pages put no-break spaces anywhere. French wants them only in numbers and by punctuation.
NEEDLESSLY_UNBROKEN = re.compile("(?<![«0-9])\xa0(?![:;?!»%])|(?<=[0-9])\xa0(?![0-9:;?!»%])")


def composed(text: str) -> str:
    """Each accent on its letter. In pieces, as sorting a long run of accents is quadratic."""
    pieces = re.findall("(?s).{1,200}[\u0300-\u036f]{0,4}", text)
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def tidy(text: str) -> str:
    text = composed(INVISIBLE.sub("", text))
    return re.sub(r"\r\n?", "\n", NEEDLESSLY_UNBROKEN.sub(" ", text)).strip()


def one_line(text: str) -> str:
    # Not `split()`, which would lose the no-break spaces of French.
    return re.sub("[ \t\n\r\v\f]+", " ", text).strip()


def as_label(text: str) -> str:
    return one_line(tidy(UNREADABLE.sub("", text)))
