"""What the game needs from this seat now, most pressing first."""

from collections.abc import Iterator
from typing import Any

from palantir.play.cards import Card, dice_cards
from palantir.play.piogre import turn
from palantir.play.piogre.viewpoint import Viewpoint
from palantir.rules.figures import Side
from palantir.rules.piogre import asking, blows, fights, order
from palantir.rules.piogre.characters import Character, Hero
from palantir.rules.piogre.table import Fight, Phase


def _card(name: str, id_: str, **data: Any) -> Card:
    return Card(f"piogre/cards/{name}.html", id_, **data)


def cards(view: Viewpoint, on_screen: Hero | None) -> list[Card]:
    """The GM who opens a hero's sheet plays for that hero, and is shown nobody else's cards."""
    if view.seat is None:
        return []
    found = [*_asked(view, on_screen), *_fight(view, on_screen)]
    if view.is_gm:
        found += _for_the_gm(view)
    if view.is_gm and on_screen:
        found = [card for card in found if getattr(card, "who", on_screen) is on_screen]
    return [*dice_cards(view.seat), *sorted(found, key=lambda card: not card.wanted)]


def _mine(view: Viewpoint, who: Character, on_screen: Hero | None) -> bool:
    return view.runs(who) or (view.is_gm and who is on_screen)


def _asked(view: Viewpoint, on_screen: Hero | None) -> Iterator[Card]:
    table = view.table
    for request in table.requests.values():
        hero = table.heroes[request.hero]
        if view.controls(hero):
            attempts = [
                view.shown(way, asking.check_asked(table, request, way, view.how(hero)))
                for way in asking.ways_to_answer(table, request)
            ]
            mine = _mine(view, hero, on_screen)
            name = "asked" if mine else "awaited"
            yield _card(name, request.id, wanted=mine, rolls=mine, who=hero, attempts=attempts)


def _for_the_gm(view: Viewpoint) -> Iterator[Card]:
    for hero in view.table.party:
        for wound in hero.felt_wounds:
            if wound.name is None:
                yield _card("wound", wound.id, wanted=False, who=hero, wound=wound)
        if hero.wish:
            yield _card("wish", f"wish-{hero.id}", who=hero)


def _fight(view: Viewpoint, on_screen: Hero | None) -> Iterator[Card]:
    table, fight = view.table, view.table.fight
    if fight is None:
        return
    if view.is_gm and (side := fights.beaten(table)):
        yield _card("beaten", "beaten", victory=side is Side.ENEMIES)
    yield from _ordering(view, fight)
    yield from _defending(view, fight, on_screen)
    acting = table.acting
    if acting and (view.is_gm or view.runs(acting)):
        playing = turn.context(view, fight, acting, mine=_mine(view, acting, on_screen))
        yield _card("turn", fight.tracker.turn, **playing)
    elif not (acting or table.in_sequence) and (view.is_gm or not fight.tracker.taken):
        successors = turn.successors(view)
        yield _card("opening", "opening", turn=fight.tracker.turn, successors=successors)


def _defending(view: Viewpoint, fight: Fight, on_screen: Hero | None) -> Iterator[Card]:
    for who in blows.defenders(view.table):
        if (
            fight.hit
            and (victim := view.table.find(fight.hit.victim))
            and _mine(view, who, on_screen)
        ):
            hit = {"hit": fight.hit.id, "victim": victim.name, "force": fight.hit.blow.force}
            yield _card("defend", f"defend-{who.id}", wanted=False, who=who, **hit)


def _ordering(view: Viewpoint, fight: Fight) -> Iterator[Card]:
    waiting = order.unplaced(view.table)
    if not view.is_gm:
        for hero in filter(view.runs, waiting):
            check = order.perception(view.table, hero)
            yield _card("roll_order", f"order-{hero.id}", who=hero, check=check)
    elif waiting or fight.phase is Phase.ORDERING:
        mine = [who.id for who in waiting if view.runs(who)]
        theirs = [who for who in waiting if not view.runs(who)]
        wanted = bool(mine) or fight.phase is Phase.ORDERING
        tied = order.tied(fight)
        yield _card("order", "order", wanted=wanted, mine=mine, theirs_to_roll=theirs, tied=tied)
