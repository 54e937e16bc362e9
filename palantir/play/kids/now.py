"""What the game needs from this seat now, the most pressing first."""

from collections.abc import Iterator

from palantir.play.cards import Card, dice_cards
from palantir.play.kids import choices
from palantir.play.kids.viewpoint import Viewpoint
from palantir.rules.figures import Side
from palantir.rules.kids import asking, fights, healing, turns
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.table import Fight, Fighter


def _card(name: str, id_: str, *, wanted: bool = True, **data: object) -> Card:
    return Card(f"kids/cards/{name}.html", id_, wanted=wanted, **data)


def cards(view: Viewpoint, on_screen: Hero | None) -> list[Card]:
    if view.seat is None:
        return []
    dice, fight = dice_cards(view.seat), view.table.fight
    if any(card.wanted for card in dice):
        return dice
    return [
        *dice,
        *_tests(view),
        *(_of_fight(view, fight) if fight else ()),
        *_dying(view),
        *_levels(view, on_screen),
    ]


def _tests(view: Viewpoint) -> Iterator[Card]:
    table = view.table
    tests = [
        {
            "request": request,
            "row": view.row(hero),
            "check": asking.check_asked(table, request),
            "spell": table.spell_book.get(request.spell or ""),
            "theirs": view.theirs(hero),
        }
        for request in table.requests.values()
        if view.controls(hero := table.heroes[request.hero])
    ]
    if tests:
        wanted, named = not all(t["theirs"] for t in tests), view.is_gm or len(view.mine) > 1
        yield _card("tests", "tests", wanted=wanted, tests=tests, named=named)


def _of_fight(view: Viewpoint, fight: Fight) -> Iterator[Card]:
    table, acting = view.table, view.table.acting
    beaten = fights.beaten(table)
    if beaten and not fight.opening:
        won = beaten is Side.ENEMIES
        yield _card(
            "over", "over", wanted=view.is_gm, won=won, loot=view.is_gm and view.loot(fight)
        )
        if won and not (view.is_gm and any(foe.hidden for foe in fight.foes.values())):
            return
    turn = fight.tracker.turn
    next_up = [view.token(who) for who in turns.next_up(table)]
    if acting is None:
        may_choose = view.is_gm or (fight.opening and bool(view.mine))
        if may_choose and next_up:
            yield _card("next", turn, turn=turn, next_up=next_up, opening=fight.opening)
    elif not view.runs(acting):
        yield _card("waiting", turn, wanted=False, row=view.token(acting))
    elif fight.acted:
        yield _card("next", turn, turn=turn, next_up=next_up, theirs=view.theirs(acting))
    else:
        yield _turn(view, acting, turn)


def _turn(view: Viewpoint, acting: Fighter, turn: str) -> Card:
    hero = acting if isinstance(acting, Hero) else None
    return _card(
        "turn",
        turn,
        turn=turn,
        row=view.token(acting),
        theirs=view.theirs(acting),
        yours=hero and not view.theirs(hero),
        attack=choices.of_attack(view, acting),
        spells=hero.ready_spells if hero else [],
        patient=hero and next(iter(healing.patients(view.table)), None),
    )


def _dying(view: Viewpoint) -> Iterator[Card]:
    """In a fight, healing is one of a turn's choices. Outside one, friends are called to help."""
    table = view.table
    asked = {request.hero for request in table.requests.values()}
    free = [
        hero
        for hero in table.party
        if hero.able and view.controls(hero) and not (view.theirs(hero) or table.fighting(hero))
    ]
    for hero in table.party:
        healers = [(each, healing.care(each)) for each in free if hero in healing.patients(table)]
        if hero.dying and hero.id not in asked and (healers or view.controls(hero)):
            wanted, row = view.is_gm or bool(healers), view.row(hero)
            yield _card("dying", f"dying-{hero.id}", wanted=wanted, row=row, healers=healers)


def _levels(view: Viewpoint, on_screen: Hero | None) -> Iterator[Card]:
    """A level waits for the end of the fight, unless its hero's sheet is open."""
    due = [
        view.row(hero)
        for hero in view.table.party
        if hero.level_due
        and view.controls(hero)
        and (hero is on_screen or not (view.table.fight or on_screen or view.theirs(hero)))
    ]
    if due:
        yield _card("levels", "levels", rows=due)
