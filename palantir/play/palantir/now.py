"""The cards for what the game is waiting on, most pressing first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from combat.games import unfinished_fight
from palantir.play.cards import Card
from palantir.play.palantir import hero_actions, real_dice, turn_cards
from palantir.play.palantir.viewpoint import Odds, Viewpoint
from palantir.rules.palantir import (
    asking,
    circumstances,
    defence,
    fights,
    first_aid,
    morale,
    rounds,
    talents,
)
from palantir.rules.palantir.circumstances import Circumstances
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.prompts import (
    AskedRoll,
    Defence,
    Gathering,
    HeldRoll,
    ItemToLose,
    Nothing,
    PointToLose,
    Watching,
)

P = TypeVar("P", Defence, AskedRoll, PointToLose)


def cards(view: Viewpoint) -> list[Card]:
    if view.seat is None:
        return []
    dice = real_dice.cards(view, view.seat)
    defences = _defences(view)
    waiting = [
        *defences,
        *_asked_rolls(view),
        *_points_to_lose(view),
        *(() if unfinished_fight(view.table) else _fallen(view)),
        *(_for_the_gm(view) if view.is_gm else ()),
        *turn_cards.cards(view, defending=bool(defences)),
    ]
    return [*dice, *(card for card in waiting if not real_dice.asked_for(dice, card))]


def _card(kind: str, id_: str, *, wanted: bool = True, **data: object) -> Card:
    return Card(f"palantir/cards/{kind}.html", id_, wanted=wanted, **data)


def _first_of_each(view: Viewpoint, kind: type[P]) -> Iterator[tuple[Hero, P, int]]:
    """Each hero answers one at a time, and is told how many more are queued."""
    for hero in view.table.party if view.table.prompts else ():
        if view.controls(hero) and (queued := view.table.waiting_on(kind, hero)):
            yield hero, queued[0], len(queued) - 1


def _defences(view: Viewpoint) -> list[Card]:
    """The GM gets one card for a whole volley, which leaves the tracker in sight."""
    each = [_defence(view, *queue) for queue in _first_of_each(view, Defence)]
    if not view.is_gm or len(view.table.waiting_on(Defence)) < 2:
        return each
    theirs = all(card.theirs for card in each)
    return [_card("defences", "defences", defences=each, hero=each[0].hero, theirs=theirs)]


def _defence(view: Viewpoint, hero: Hero, prompt: Defence, more: int) -> Card:
    blow, theirs = prompt.blow, view.someone_else_plays(hero)
    best = defence.best_guard(view.table, hero, blow, view.how)
    guards = [
        {
            "way": guard.way,
            "item": guard.item,
            "odds": view.shown(guard.check(view.table, hero, blow, view.how)),
            "likeliest": guard == best and not theirs,
        }
        for guard in sorted(defence.guards(hero, blow), key=lambda guard: guard != best)
    ]
    return _card(
        "defence",
        prompt.id,
        hero=hero,
        attacker=blow.name,
        breath=blow.breath,
        guards=guards,
        more=more,
        theirs=theirs,
        asleep=view.row(hero)["asleep"],
    )


def _odds(view: Viewpoint, hero: Hero, asked: AskedRoll, how: Circumstances) -> Odds:
    how = asking.as_asked(asked, how)
    return view.shown(
        circumstances.check_for(
            view.table, hero, asked.attribute, asked.purpose, how, asked.modifiers
        )
    )


def _asked_rolls(view: Viewpoint) -> Iterator[Card]:
    asked = [
        {
            "id": prompt.id,
            "hero": hero,
            "stakes": prompt.stakes,
            "theirs": view.someone_else_plays(hero),
            "odds": _odds(view, hero, prompt, view.how),
            "fitting": [
                (power, _odds(view, hero, prompt, replace(view.how, fitting=(power.key,))))
                for power in circumstances.bearing_on(hero, prompt.attribute, prompt.purpose)
                if hero.can_use(power) and isinstance(prompt.stakes, Nothing | Watching)
            ],
            "wards": talents.wards(hero, prompt),
        }
        for hero, prompt, _ in _first_of_each(view, AskedRoll)
    ]
    if not view.is_gm or view.sitting.campaign.is_solo:
        yield from (
            _card("asked_roll", str(each["id"]), hero=each["hero"], asked=each) for each in asked
        )
    elif asked:
        nobody_else = not any(each["theirs"] for each in asked)
        yield _card("asked_rolls", "asked", asked=asked, nobody_else=nobody_else)


def _points_to_lose(view: Viewpoint) -> Iterator[Card]:
    for hero, prompt, _ in _first_of_each(view, PointToLose):
        yield _card("point_to_lose", prompt.id, hero=hero, wanted=not view.someone_else_plays(hero))


def _fallen(view: Viewpoint) -> Iterator[Card]:
    """Outside a fight, where no turn offers the rescue."""
    for patient in view.table.party:
        if patient.unconscious:
            rescues = hero_actions.rescues_of(view, patient)
            yield _card(
                "fallen",
                f"fallen-{patient.id}",
                wanted=bool(patient.countdown and rescues and not view.is_gm),
                patient=patient,
                rescues=rescues,
                tended=first_aid.has_been_tried(view.table, patient),
            )


def _for_the_gm(view: Viewpoint) -> Iterable[Card]:
    table, fight = view.table, view.table.live_fight
    for loss in table.waiting_on(ItemToLose):
        yield _card("item_to_lose", loss.id, hero=table.heroes[loss.hero])
    if fight and (side := fights.beaten(table)) and not table.waiting_on(HeldRoll):
        yield _card("beaten", "beaten", side=side, dying=rounds.anything_counts(table))
    elif fight and (reasons := morale.wavering(fight)):
        wavering = [{"foe": fight.foes[id_], "reasons": why} for id_, why in reasons.items()]
        yield _card("morale", "morale", wavering=wavering)
    if not unfinished_fight(table) and rounds.anything_counts(table):
        afflicted = [hero for hero in table.party if hero.afflictions]
        yield _card("next_round", "next-round", afflicted=afflicted)
    for gathering in table.waiting_on(Gathering):
        held = [
            (table.heroes[each.hero], each.roll)
            for each in table.waiting_on(HeldRoll)
            if each.stakes == Nothing(gathering.id)
        ]
        still_out = asking.still_out(table.waiting_on(AskedRoll), gathering)
        if gathering.answers or held or not still_out:
            yield _card("gathering", gathering.id, wanted=False, gathering=gathering, held=held)
