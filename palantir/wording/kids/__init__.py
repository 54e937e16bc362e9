from palantir.wording import party
from palantir.wording.kids.events import EVENTS, REFUSALS
from palantir.wording.kids.terms import TERMS, term
from palantir.wording.wording import Wording

WORDING = Wording(
    events=EVENTS,
    refusals=REFUSALS,
    terms=TERMS,
    fields={
        **dict.fromkeys(("characteristic", "value"), term),
        "school": lambda school: term(school) if school else "",
        # A skill or a characteristic, and the language that stands for it if there is one.
        "ability": lambda pair: pair[1] or term(pair[0]),
        "modifier": "{:+d}".format,
    },
).joined([party.WORDING])
