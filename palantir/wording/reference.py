"""A game's quick reference, as data."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Link:
    route: str
    label: "StrOrPromise"


@dataclass(frozen=True)
class Topic:
    key: str  # its anchor on /rules, and the code of the term that links to it
    chapter: "StrOrPromise"
    title: "StrOrPromise"
    text: "StrOrPromise"
    ruling: "StrOrPromise" = ""  # what is done here that the book does not say, or says otherwise
    also: str = ""  # more words that find it, such as abbreviations
    see: Link | None = None
