"""The latest roll, as a screen shows it."""

from typing import Any

from palantir.campaigns.screens import Sitting
from palantir.play import entries
from palantir.play.entries import Line, Told


def result(sitting: Sitting, recent: list[Told]) -> dict[str, Any]:
    shown = entries.result(sitting, recent)
    standing = [told for told in recent if not told.undone_by]
    # A test that heroism bought is the latest roll too, though it threw no die.
    newest = next((told for told in standing if told.rolled or _tests(told)), None)
    if newest and not newest.rolled:
        shown = {"latest": newest, "lines": newest.lines, "since": entries.since(newest, recent)}
    if sum(line.kind == "rolled_order" for line in shown["lines"]) > 1:
        return {"since": entries.since(None, recent)}  # the order itself shows them all
    if not (sitting.seat and sitting.seat.is_gm) and (answers := _answers(standing)):
        shown |= {"lines": answers, "asked": True}
    return shown


def _tests(told: Told) -> bool:
    return any("roll" in line.data for line in told.lines)


def _answers(standing: list[Told]) -> list[Line]:
    """When the GM has just asked several heroes for a test, no answer hides the one before."""
    answers: list[Told] = []
    for told in standing:
        if _tests(told):
            answers.append(told)
            continue
        asked = next((line.data["names"] for line in told.lines if line.kind == "test_asked"), ())
        return [line for each in answers for line in each.lines if len(answers) <= len(asked)]
    return []
