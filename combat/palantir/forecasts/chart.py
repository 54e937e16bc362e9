"""A forecast as words and shapes. Lengths are percentages of the drawing, ready for SVG."""

from dataclasses import dataclass
from math import ceil

from django.utils.translation import gettext, pgettext_lazy

from palantir.rules.palantir.forecast import FIGHTS, Estimate, Forecast, Verdict

VERDICTS = {
    Verdict.EASY: (pgettext_lazy("forecast", "Easy"), "good"),
    Verdict.FAIR: (pgettext_lazy("forecast", "Fair"), "good"),
    Verdict.HARD: (pgettext_lazy("forecast", "Hard"), "gold"),
    Verdict.DEADLY: (pgettext_lazy("forecast", "Deadly"), "bad"),
    Verdict.HOPELESS: (pgettext_lazy("forecast", "Hopeless"), "bad"),
}
FEWEST_COLUMNS = 8


def _length(share: float) -> str:
    return f"{min(1, max(0, share)):.1%}"


@dataclass(frozen=True)
class Bar:
    label: str
    tone: str
    estimate: Estimate
    whole: float = 1

    @property
    def ends(self) -> dict[str, str]:
        return {
            end: _length(getattr(self.estimate, end) / self.whole) for end in Estimate.__slots__
        }

    @property
    def points(self) -> int:
        """Its margin in percentage points, rounded against us."""
        return ceil(self.estimate.margin * 100)

    @property
    def tenths(self) -> float:
        return ceil(self.estimate.margin * 10) / 10


@dataclass(frozen=True)
class Chart:
    forecast: Forecast

    @property
    def word(self) -> str:
        return str(VERDICTS[self.forecast.verdict][0])

    @property
    def tone(self) -> str:
        return VERDICTS[self.forecast.verdict][1]

    @property
    def cut_short(self) -> bool:
        return self.forecast.fights < FIGHTS

    @property
    def chances(self) -> list[Bar]:
        return [
            Bar(gettext("Victory"), "good", self.forecast.victory),
            Bar(gettext("Someone falls"), "gold", self.forecast.fall),
            Bar(gettext("Someone dies"), "bad", self.forecast.death),
        ]

    @property
    def loss(self) -> Bar:
        whole = max(1, self.forecast.endurance)
        return Bar(gettext("Endurance lost"), "soft", self.forecast.lost, whole)

    @property
    def length(self) -> Bar:
        return Bar(gettext("Rounds"), "soft", self.forecast.rounds, self.last_round)

    @property
    def last_round(self) -> int:
        return max(FEWEST_COLUMNS, *self.forecast.lengths)

    @property
    def columns(self) -> list[dict[str, str]]:
        lengths, width = self.forecast.lengths, 1 / self.last_round
        tallest = max(lengths.values())
        return [
            {
                "x": _length((rounds - 1) * width),
                "y": _length(1 - fights / tallest),
                "width": _length(width * 0.85),
                "height": _length(fights / tallest),
            }
            for rounds, fights in sorted(lengths.items())
        ]
