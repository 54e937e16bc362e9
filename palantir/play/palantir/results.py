"""The table's latest roll, and the extras that hang on one's own: they never stall play."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from palantir.play import entries
from palantir.play.entries import Line, Told
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.play.templatetags.palantir import as_roll
from palantir.rules.palantir import attacks, rolls, talents
from palantir.rules.palantir.effects import Does, Power
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.prompts import HeldRoll, Offer, PointToGive
from palantir.rules.palantir.terms import Purpose


def result(view: Viewpoint, recent: list[Told], *, alone: bool) -> dict[str, Any]:
    """It is highlighted if it holds a choice and is `alone` in wanting an answer."""
    latest = entries.latest_roll(view.sitting, recent)
    lines = [*latest.lines, *_sequel(latest, recent)] if latest else []
    shown = [as_roll(line.data["roll"]) for line in lines if "roll" in line.data]
    extras = [
        found
        for hero in (view.table.party if view.table.prompts else ())
        if view.controls(hero) and (found := _extras(view, hero))
    ]
    for each in extras:
        each["apart"] = each["held"] is not None and each["held"].roll not in shown
        each["named"] = each["apart"] or view.is_gm or len(view.mine) > 1
    amendable = view.is_gm and latest and latest.undoable and shown and not shown[0].forced
    news = _news(view, latest, recent)
    own = bool(shown and latest and view.seat and latest.by == view.seat.name)
    return {
        # Where results sit low on the screen, this one takes the place of the card that asked.
        "pressing": bool(extras) or (own and news is None),
        "latest": latest,
        "lines": _shortened(lines),
        "since": news,
        "extras": extras,
        "amendable": amendable,
        "highlighted": alone and any(each["held"] for each in extras),
    }


def _news(view: Viewpoint, latest: Told | None, recent: list[Told]) -> Told | None:
    """What a rest or a day gave is news to a phone. In a fight, the cards say what matters."""
    if view.table.live_fight:
        told = entries.since(latest, recent)
        # What followed from an accepted roll is already under its dice.
        return replace(told, lines=told.lines[:1]) if told and _accepts(told) else told
    told = next((told for told in recent if not told.undone_by), None)
    if told is None or (latest and told.ref == latest.ref) or _accepts(told):
        return _overtaken(view, recent)
    return replace(told, lines=_shortened(told.lines))


def _overtaken(view: Viewpoint, recent: list[Told]) -> Told | None:
    """When everyone rolls at once, a player's own dice stay in sight under the latest."""
    if view.is_gm or not view.seat:
        return None
    standing = (told for told in recent if not told.undone_by and not _accepts(told))
    volley = list(takewhile(lambda told: told.rolled, standing))[: len(view.table.party)]
    own = next((told for told in volley if told.by == view.seat.name), None)
    return own if own and own is not volley[0] else None


def _shortened(lines: list[Line]) -> list[Line]:
    """Of several days, each thing is told once, as it last stood. The journal has the rest."""
    if sum(line.kind == "new_day" for line in lines) < 2:
        return lines
    last = {(line.kind, str(line.data.get("who"))): at for at, line in enumerate(lines)}
    return [*(lines[at] for at in sorted(last.values())), Line("ellipsis", "", {}, secret=False)]


def _accepts(told: Told) -> bool:
    return any(line.kind == "accepted" for line in told.lines[:1])


def _sequel(latest: Told, recent: list[Told]) -> list[Line]:
    """A held roll's consequences come in the entry that accepts it, which has no dice."""
    refs = [told.ref for told in recent]
    if latest.ref not in refs[1:]:
        return []
    after = recent[refs.index(latest.ref) - 1]
    return after.lines[1:] if _accepts(after) and not after.undone_by else []


def _extras(view: Viewpoint, hero: Hero) -> dict[str, Any] | None:
    table = view.table
    held = next(iter(table.waiting_on(HeldRoll, hero)), None)
    offers, theirs = list(_offers(view, hero)), view.someone_else_plays(hero)
    # Points can wait all evening, and would pile up on the GM's screen.
    points = [] if theirs else table.waiting_on(PointToGive, hero)
    if not (held or offers or points):
        return None
    return {
        "hero": hero,
        "theirs": theirs,
        "held": held,
        "can_force": rolls.can_force(hero),
        "chance": held and not table.options.hide_chances and held.roll.chance_if_forced,
        "offers": offers,
        "points": points,
        "companions": table.companions(hero),
    }


def _offers(view: Viewpoint, hero: Hero) -> Iterator[dict[str, Any]]:
    for moment in view.table.waiting_on(Offer, hero):
        for power in rolls.offered(hero, moment):
            yield {
                "prompt": moment.id,
                "power": power,
                "effect": power.effect(moment.does),
                "odds": moment.does is Does.COUNTERATTACK and _counter(view, hero, moment, power),
            }


def _counter(view: Viewpoint, hero: Hero, moment: Offer, power: Power) -> object:
    weapon = next(weapon for weapon in hero.weapons if weapon.id == moment.weapon)
    edge = talents.counterattack_edge(power)
    return view.odds(hero, attacks.attribute_for(weapon), Purpose.ATTACK, edge)
