"""Where a hero stands between hope and madness. `torment` has what moves them."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval
from pydantic import AfterValidator

from palantir.rules.usage import usage_die

DESPAIR, SELF_HARM, SEIZED_HEART = 3, 5, 6  # rows of the panic table
HOPE_AFTER = (10, 8, 6, 4, 4)  # by the number of crises
MOST_CRISES = len(HOPE_AFTER) - 1

Crises = Annotated[int, Interval(ge=0, le=MOST_CRISES)]


@dataclass(frozen=True, slots=True)
class Hope:
    sides: Annotated[int, AfterValidator(usage_die)] = HOPE_AFTER[0]
    crises: Crises = 0
    ending: Annotated[int, Interval(ge=0, le=6)] = 0  # the row of the madness table, once rolled

    @property
    def mad(self) -> bool:
        return not self.sides and self.crises == MOST_CRISES
