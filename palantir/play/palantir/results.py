"""The roll that a screen shows, and the one line of news beneath it."""

from dataclasses import replace
from datetime import timedelta
from itertools import takewhile
from typing import Any

from palantir.play import entries
from palantir.play.entries import Line, Told
from palantir.play.palantir.extras import extras_for, has_a_choice
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.play.templatetags.palantir import as_roll

VOLLEY = timedelta(minutes=1)  # rolls this close together were made at once
TOLD_BY_THE_CARDS = frozenset({"took_turn", "handed_over", "new_round", "threatened"})


def result(view: Viewpoint, recent: list[Told], *, alone: bool) -> dict[str, Any]:
    """It is highlighted if it holds a choice and is `alone` in wanting an answer."""
    standing = [told for told in recent if not told.undone_by]
    shown = _own_roll(view, standing) or entries.latest_roll(view.sitting, recent)
    since = list(takewhile(lambda told: shown is None or told.ref != shown.ref, standing))
    lines = [*shown.lines, *_consequences(shown, since)] if shown else []
    rolls = [(line.data.get("who"), as_roll(line.data["roll"])) for line in _tests(lines)]
    extras, news = extras_for(view, rolls), _news(view, since)
    just_mine = shown is not None and _is_mine(view, shown) and all(map(_is_of_a_volley, since))
    held = any(choice["held"] for choice in extras.choices)
    # The GM's buttons stay where they are, from one attack to the next.
    own_news = extras.choices or (just_mine and not view.table.action_points_left)
    return {
        "latest": shown,
        "lines": _shortened(view, lines),
        "since": news,
        "news_first": news and not (news.rolled or extras.choices or view.table.live_fight),
        "extras": extras,
        "amendable": view.is_gm and shown and shown.undoable and rolls and not rolls[0][1].forced,
        "highlighted": alone and held,
        "pressing": just_mine or bool(extras.choices or extras.sixes or extras.theirs),
        "before_the_cards": held or (own_news and not view.is_gm),
    }


def _tests(lines: list[Line]) -> list[Line]:
    return [line for line in lines if "roll" in line.data]


def _accepts(told: Told) -> bool:
    return any(line.kind == "accepted" for line in told.lines[:1])


def _is_of_a_volley(told: Told) -> bool:
    return told.rolled or any(line.kind in ("accepted", "gave_point") for line in told.lines[:1])


def _is_mine(view: Viewpoint, told: Told) -> bool:
    names = [hero.name for hero in view.mine]
    tapped = view.seat is not None and told.by == view.seat.name
    return tapped or any(line.data.get("who") in names for line in told.lines)


def _own_roll(view: Viewpoint, standing: list[Told]) -> Told | None:
    """A player's dice stay on their card while they hold a choice, or while others roll too."""
    rolled = [told for told in standing if told.rolled]
    own = next((told for told in rolled if _is_mine(view, told)), None)
    if own is None or view.is_gm:
        return None
    if any(has_a_choice(view, hero) for hero in view.mine):
        return own
    at_once = own in takewhile(_is_of_a_volley, standing) and rolled[0].at - own.at < VOLLEY
    return own if at_once else None


def _consequences(shown: Told, since: list[Told]) -> list[Line]:
    """Those of a held roll come in the entry that accepts it, which has no dice."""
    rollers = [line.data.get("who") for line in _tests(shown.lines)]
    accepting = (t for t in since if _accepts(t) and t.lines[0].data.get("who") in rollers)
    return next((told.lines[1:] for told in accepting), [])


def _news(view: Viewpoint, since: list[Told]) -> Told | None:
    """A phone has no room for the journal. It gets the last change that it could undo or miss."""
    for told in since if view.seat else ():
        if _accepts(told) and not told.rolled:
            lines = told.lines[:1] if told.undoable and told is since[0] else []
        else:
            lines = [
                line for line in told.lines if told.undoable or line.kind not in TOLD_BY_THE_CARDS
            ]
        if lines:
            return replace(told, lines=_shortened(view, lines))
    return None


def _shortened(view: Viewpoint, lines: list[Line]) -> list[Line]:
    """The journal has the rest."""
    return _each_thing_once(_about_my_heroes(view, lines))


def _about_my_heroes(view: Viewpoint, lines: list[Line]) -> list[Line]:
    """Of a rest or a reward that the party shared, a player reads their own part."""
    others = [hero.name for hero in view.table.party if not view.controls(hero)]
    shared = any(line.data.get("who") == hero.name for line in lines for hero in view.mine)
    if not shared or _tests(lines) or view.table.live_fight:
        return lines
    return [line for line in lines if line.data.get("who") not in others]


def _each_thing_once(lines: list[Line]) -> list[Line]:
    """Of several days, as it last stood."""
    if sum(line.kind == "new_day" for line in lines) < 2:
        return lines
    last = {(line.kind, str(line.data.get("who"))): at for at, line in enumerate(lines)}
    return [*(lines[at] for at in sorted(last.values())), Line("ellipsis", "", {}, secret=False)]
