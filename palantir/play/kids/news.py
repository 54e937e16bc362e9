"""The one entry of the journal that a screen shows large, since a child does not read the rest."""

from itertools import takewhile

from palantir.play.entries import Told
from palantir.play.kids.viewpoint import Viewpoint

HEADLINES = frozenset(
    {
        *("test_asked", "fight_started", "arrived", "revealed", "fled", "defeated", "fight_ended"),
        *("fell", "earned", "levelled", "learned", "sun_rose"),
    }
)


def latest(view: Viewpoint, recent: list[Told]) -> Told | None:
    """The latest roll, until the story moves on."""
    news = [
        told
        for told in recent
        if not told.undone_by and (told.rolled or any(e.kind in HEADLINES for e in told.lines))
    ]
    return _own_answer(view, news) or next(iter(news), None)


def _own_answer(view: Viewpoint, news: list[Told]) -> Told | None:
    """When several make one test, a player keeps their own result, not the last one's."""
    answers = list(takewhile(lambda told: _opens_with(told, "tested"), news))
    asking = next(iter(news[len(answers) :]), None)
    if view.is_gm or asking is None or not _opens_with(asking, "test_asked"):
        return None
    if len(answers) > len(asking.lines[0].data["names"]):
        return None
    mine = [hero.name for hero in view.mine]
    return next((told for told in answers if told.lines[0].data["who"] in mine), None)


def _opens_with(told: Told, kind: str) -> bool:
    return any(line.kind == kind for line in told.lines[:1])
