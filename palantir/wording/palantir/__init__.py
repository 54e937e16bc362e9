from collections.abc import Mapping
from typing import Any

from palantir.rules.names import Name
from palantir.wording import party
from palantir.wording.palantir import fights, house
from palantir.wording.palantir.events import EVENTS
from palantir.wording.palantir.refusals import REFUSALS
from palantir.wording.palantir.terms import TERMS, term
from palantir.wording.wording import Wording, local, strong

TERM_FIELDS = ("attribute", "condition", "peril", "severity", "use", "value")


def _someone(name: Name | None) -> str:
    return strong(term("stash") if name is None else local(name))


def affliction_name(affliction: Mapping[str, Any]) -> str:
    return local(affliction["name"]) or term(affliction["peril"] or affliction["damage_type"])


WORDING = Wording(
    events=EVENTS | fights.EVENTS | house.EVENTS,
    refusals=REFUSALS | fights.REFUSALS | house.REFUSALS,
    terms=TERMS,
    fields={
        **dict.fromkeys(TERM_FIELDS, term),
        "who": _someone,
        "target": _someone,
        "period": lambda period: term(f"per_{period}"),
        "tag": lambda manoeuvre: term(f"tag_{manoeuvre}"),
        "option": lambda option: term(f"option_{option}"),
        "chapter": lambda chapter: term(f"chapter_{chapter}"),
        "affliction": affliction_name,
    },
).joined([party.WORDING])
