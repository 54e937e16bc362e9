from dataclasses import dataclass


@dataclass(frozen=True)
class Verdict:
    """A row of the table that `make bench` prints."""

    measure: str
    target: str
    measured: str
    met: bool | None = None

    def __str__(self):
        outcome = {True: "met", False: "missed", None: ""}[self.met]
        return f"| {self.measure} | {self.target} | {self.measured} | {outcome} |"


HEADING = "| Measure | Target | Measured | |\n|---|---|---|---|"
