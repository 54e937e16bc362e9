"""Counters, from PIOGRE and for every game: a progress that the table can see, or cannot."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.aid import Handling
from palantir.rules.commands import SPREAD, Commands, found_by
from palantir.rules.names import Line, Title, Word
from palantir.rules.notation import changed
from palantir.rules.refusal import Refusal
from palantir.rules.step import Audience

Bound = Annotated[int, Interval(ge=0, le=limits.NUMBER)]
THRESHOLD = re.compile(r"\s*([0-9]{1,4})(?![0-9])[\s:.)=–—-]*(\S.*?)\s*")

command = Commands()


@dataclass(frozen=True, slots=True)
class Threshold:
    at: int
    text: str


@dataclass(frozen=True, slots=True)
class Design:
    """A counter as the GM types it."""

    theme: Title
    subject: Word = ""
    triggers: Line = ""  # what moves it
    thresholds: Line = ""  # one to a line: "4: the guards are doubled"
    low: Bound = 1
    high: Bound = 6
    falling: bool = False
    secret: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Counter:
    id: str
    theme: str
    subject: str
    triggers: str
    thresholds: tuple[Threshold, ...]
    low: int
    high: int
    falling: bool
    secret: bool
    value: int

    @property
    def name(self) -> str:
        return f"{self.theme} · {self.subject}" if self.subject else self.theme

    @property
    def end(self) -> int:
        return self.low if self.falling else self.high

    @property
    def reached(self) -> list[Threshold]:
        way = -1 if self.falling else 1
        passed = (each for each in self.thresholds if way * each.at <= way * self.value)
        return sorted(passed, key=lambda each: way * each.at)


def public(counters: Mapping[str, Counter]) -> list[Counter]:
    """What players know: no secret counter, no trigger, and no threshold before it is reached."""
    return [
        replace(counter, triggers="", thresholds=tuple(counter.reached))
        for counter in counters.values()
        if not counter.secret
    ]


def find(counters: Mapping[str, Counter], id_: str) -> Counter:
    if id_ not in counters:
        raise Refusal("gone")
    return counters[id_]


Play = Handling[Counter]
Existing = Annotated[Counter, found_by(lambda play, id_: find(play.things, id_))]


@command.gm
def make_counter(play: Play, design: Annotated[Design, SPREAD]) -> None:
    if len(play.things) >= limits.COUNTERS:
        raise Refusal("too_many", most=limits.COUNTERS)
    start = design.high if design.falling else design.low
    _keep(play, _built(play.new_id(), design, start), "counter_made")


@command.gm
def edit_counter(play: Play, counter: Existing, design: Annotated[Design, SPREAD]) -> None:
    edited = _built(counter.id, design, counter.value)
    _keep(play, edited, "counter_made" if counter.secret > edited.secret else "counter_edited")


@command.gm
def move_counter(play: Play, counter: Existing, change: Word) -> None:
    value = changed(counter.value, change, counter.low, counter.high)
    moved = replace(counter, value=value)
    _keep(play, moved, "counter_moved", was=counter.value)
    for threshold in moved.reached[len(counter.reached) :]:
        play.tell("counter_threshold", name=moved.name, now=threshold.at, text=threshold.text)
    if value == moved.end:
        play.tell("counter_ended", name=moved.name)


@command.gm
def drop_counter(play: Play, counter: Existing) -> None:
    _keep(play, counter, "counter_dropped")
    del play.things[counter.id]


def _keep(play: Play, counter: Counter, kind: str, **data: object) -> None:
    play.things[counter.id] = counter
    play.audience = Audience.GM if counter.secret else Audience.ALL
    play.tell(kind, name=counter.name, now=counter.value, **data)


def _built(id_: str, design: Design, value: int) -> Counter:
    if design.high <= design.low:
        raise Refusal("too_small", field="high", least=design.low + 1)
    lines = filter(str.strip, design.thresholds.splitlines())
    return Counter(
        id=id_,
        theme=design.theme,
        subject=design.subject,
        triggers=design.triggers,
        thresholds=tuple(_threshold(line, design) for line in lines),
        low=design.low,
        high=design.high,
        falling=design.falling,
        secret=design.secret,
        value=max(design.low, min(design.high, value)),
    )


def _threshold(line: str, design: Design) -> Threshold:
    found = THRESHOLD.fullmatch(line)
    if not found or not design.low <= int(found[1]) <= design.high:
        raise Refusal(
            "not_a_threshold", field="thresholds", text=line, least=design.low, most=design.high
        )
    return Threshold(int(found[1]), found[2])
