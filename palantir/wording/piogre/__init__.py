from collections.abc import Sequence

from pydantic import TypeAdapter

from palantir.rules.piogre.book import Training
from palantir.rules.piogre.characters import Gain
from palantir.rules.piogre.traits import Trait
from palantir.wording import party
from palantir.wording.piogre.events import EVENTS, REFUSALS
from palantir.wording.piogre.terms import TERMS, gain_name, term, training_name, trait_name
from palantir.wording.wording import Wording

TRAINING, TRAIT, GAIN = TypeAdapter(Training), TypeAdapter(Trait), TypeAdapter(Gain)


def _listed(codes: Sequence[str]) -> str:
    return ", ".join(map(term, codes)) or "—"


WORDING = Wording(
    events=EVENTS,
    refusals=REFUSALS,
    terms=TERMS,
    fields={
        **dict.fromkeys(("term", "module", "value"), term),
        "terms": _listed,
        "because": lambda kinds: f" ({_listed(kinds)})" if kinds else "",
        "training": lambda stored: training_name(stored and TRAINING.validate_python(stored)),
        "trait": lambda stored: trait_name(TRAIT.validate_python(stored)),
        "gain": lambda stored: gain_name(GAIN.validate_python(stored)),
    },
).joined([party.WORDING])
