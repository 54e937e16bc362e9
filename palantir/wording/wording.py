from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from palantir.rules.names import Name, spoken
from palantir.rules.refusal import Refusal
from palantir.wording import shared

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Sentences = Mapping[str, "StrOrPromise"]


def local(name: Name) -> str:
    """A name from a book in the reader's language, or one that somebody typed as it is."""
    return spoken(name, get_language())


def naming(terms: Sentences) -> Callable[..., str]:
    """A game's `term`: `term("mind")` is Mind or Esprit, and `term("mind", "short")` MND or ESP."""

    def term(code: str, prefix: str = "") -> str:
        return str(terms[f"{prefix}_{code}" if prefix else code])

    return term


def strong(text: str) -> SafeString:
    return format_html("<b>{}</b>", text)


@dataclass(frozen=True)
class Wording:
    """One game's sentences, or one aid's. A placeholder is filled from the field of its name."""

    events: Sentences
    refusals: Sentences
    terms: Sentences
    # How to say a field that is neither a number nor a name.
    fields: Mapping[str, Callable[[Any], str]]

    def joined(self, others: Iterable["Wording"]) -> "Wording":
        every = [*others, self]
        return Wording(
            events={k: v for each in every for k, v in each.events.items()},
            refusals={k: v for each in every for k, v in each.refusals.items()},
            terms={k: v for each in every for k, v in each.terms.items()},
            fields={k: v for each in every for k, v in each.fields.items()},
        )

    def event(self, kind: str, data: Mapping[str, Any]) -> SafeString:
        return self._fill(self.events.get(kind) or shared.EVENTS[kind], data)

    def refusal(self, reason: str, details: Mapping[str, Any]) -> SafeString:
        return self._fill(self.refusals.get(reason) or shared.REFUSALS[reason], details)

    def why(self, refusal: Refusal) -> SafeString:
        return self.refusal(refusal.reason, refusal.details)

    def _fill(self, sentence: "StrOrPromise", data: Mapping[str, Any]) -> SafeString:
        said = {field: self._say(field, data) for field in data}
        return mark_safe(sentence.format(**said))

    def _say(self, field: str, data: Mapping[str, Any]) -> object:
        value = data[field]
        if field in self.fields:
            return conditional_escape(self.fields[field](value))
        if field == "reason":
            return self.refusal(value, data["details"])
        if field == "events":
            return mark_safe(" ".join(self.event(each["kind"], each["data"]) for each in value))
        if field == "names":
            return conditional_escape(", ".join(map(local, value)))
        if field in ("name", "text"):
            return conditional_escape(local(value))
        return value if isinstance(value, int) else ""


SHARED = Wording(events={}, refusals={}, terms={}, fields={})
