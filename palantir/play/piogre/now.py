"""What the game needs from this seat now, most pressing first."""

from collections.abc import Iterator
from typing import Any

from palantir.play.cards import Card, dice_cards
from palantir.play.piogre.viewpoint import Viewpoint
from palantir.rules.labels import Side
from palantir.rules.mustering import side_of
from palantir.rules.piogre import actions, asking, fights, order, skills, turns
from palantir.rules.piogre.actions import Action
from palantir.rules.piogre.book import Training
from palantir.rules.piogre.characters import Character, Foe, Hero
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.table import Fight, Phase
from palantir.rules.piogre.traits import Kind

# What a turn's card recalls, since no number carries it.
REMINDERS = (
    *(Kind.TIPPLER, Kind.NIMBLE, Kind.AERIAL, Kind.SWIMMER),
    *(Kind.RESTRAINED, Kind.PARALYSED, Kind.BURNING, Kind.TIRED, Kind.OWN, Kind.OWN_STATE),
)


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
            yield _card("asked", request.id, wanted=mine, rolls=mine, who=hero, attempts=attempts)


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
    acting = table.acting
    if acting and (view.is_gm or view.runs(acting)):
        yield _turn(view, fight, acting, mine=_mine(view, acting, on_screen))
    elif not (acting or table.in_sequence) and (view.is_gm or not fight.tracker.taken):
        yield _card("opening", "opening", turn=fight.tracker.turn, successors=_successors(view))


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


def _successors(view: Viewpoint) -> list[dict[str, Any]]:
    following = set(turns.next_up(view.table))
    return [{"id": who.id, "name": who.name} for who in view.table.fighters if who.id in following]


def _turn(view: Viewpoint, fight: Fight, who: Character, *, mine: bool) -> Card:
    in_sequence = view.table.in_sequence
    card = _card(
        "turn",
        fight.tracker.turn,
        who=who,
        turn=fight.tracker.turn,
        theirs=not mine,
        rolls=mine and who.can_test and not fight.spent.tested,
        left=actions.left(who, fight.spent) if in_sequence else None,
        successors=() if in_sequence else _successors(view),
        focuses=[(each, each.rounds(fight.tracker.round)) for each in who.focuses],
        reminders=[trait for trait in who.in_force if trait.kind in REMINDERS],
        actions={each: view.strain(who, [actions.TYPES[each]]) for each in Action if in_sequence},
    )
    if card.rolls:
        vars(card).update(_tests(view, who))
    return card


def _tests(view: Viewpoint, who: Character) -> dict[str, Any]:
    held, lacked = view.repertoire(who)
    offered = [*held, *(each for each in lacked if not skills.barred(each))]
    enemies = [each for each in view.others(who) if each.able and _opposed(view, who, each)]
    usual = _likeliest(offered, facing=bool(enemies))
    ticked = view.sitting.query.get("skill") if view.how(who).of else None
    by_ref: dict[str | None, Training | None] = {each.ref: each for each in offered}
    training = (by_ref | {skills.NO_SKILL: None}).get(ticked, usual)
    return {
        "offered": offered,
        "usual": usual,
        "setting_difficulty": not (enemies and Module.DEFENCES in view.rules),
        "targets": [
            {"id": each.id, "name": each.name, "attempt": view.attempt(who, training, each)}
            for each in enemies
        ],
        "untargeted": view.attempt(who, training),
        "can_tend": bool(view.patients(who)),
    }


def _opposed(view: Viewpoint, who: Character, other: Character) -> bool:
    in_it = isinstance(other, Foe) or view.table.fighting(other)
    return in_it and side_of(other) is not side_of(who)


def _likeliest(offered: list[Training], *, facing: bool) -> Training | None:
    """Their best way to fight if there is anyone to fight, or else what they do best."""
    return max(offered, key=lambda each: (facing and each.skill.harms, each.points), default=None)
