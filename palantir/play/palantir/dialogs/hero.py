"""Dialogs about one hero."""

from dataclasses import replace

from palantir.play.palantir import hero_actions
from palantir.play.palantir.dialogs.registry import Context, dialog
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir import circumstances, days, levels
from palantir.rules.palantir import rest as resting
from palantir.rules.palantir.hero import HIGHEST_SCORE, Hero
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.terms import Attribute, Condition
from palantir.rules.refusal import Refusal
from palantir.wording.palantir import WORDING
from palantir.wording.palantir.glossary import GLOSSARY


@dialog
def explain(view: Viewpoint, play: Play, subject: str) -> Context:
    if subject not in GLOSSARY:
        raise Refusal("gone")
    return {"term": subject, "text": GLOSSARY[subject]}


@dialog
def conditions(view: Viewpoint, play: Play, subject: str) -> Context:
    hero = play.hero(subject)
    held, at_peace = hero.conditions, hero.present and not view.table.live_fight
    return {
        "hero": hero,
        "controls": view.controls(hero),
        "conditions": [{"code": c, "held": c in held, "text": GLOSSARY[c]} for c in Condition],
        "disfavour": GLOSSARY["disfavour"],
        "in_fight": bool(view.turn_of(hero)),
        "rescues": hero_actions.rescues_of(view, hero) if at_peace else [],
    }


@dialog
def rest(view: Viewpoint, play: Play, subject: str) -> Context:
    hero = play.my_hero(subject)
    lengths: tuple[resting.Length, ...] = ("short_rest", "long_rest")
    obstacles = {length: resting.obstacle(view.table, hero, length) for length in lengths}
    return {
        "hero": hero,
        "ailment": resting.ailment(hero),
        "obstacles": {key: found and WORDING.refusal(*found) for key, found in obstacles.items()},
        "rations": days.rations_for(view.table, hero),
    }


def _raised(hero: Hero, attribute: Attribute) -> Hero:
    raised = hero.copy()
    raised.set_score(attribute, hero.scores[attribute] + 1)
    return raised


@dialog
def level(view: Viewpoint, play: Play, subject: str) -> Context:
    """Chances are shown as for a hero in good shape, since the choice outlasts any condition."""
    hero = play.my_hero(subject)
    if not hero.level_due:
        raise Refusal("gone")

    def odds(who: Hero, attribute: Attribute) -> object:
        check = circumstances.check_for(view.table, who, attribute)
        return view.shown(replace(check, modifiers=(), disfavoured=False, tormented=False))

    raised = {a: _raised(hero, a) for a in Attribute if hero.scores[a] < HIGHEST_SCORE}
    return {
        "hero": hero,
        "next": replace(hero, level=hero.level + 1),
        "raises": [
            {"now": odds(hero, attribute), "then": odds(after, attribute), "hero": after}
            for attribute, after in raised.items()
        ],
        "talents": levels.talents_on_offer(view.table.house, hero),
    }


@dialog
def manage(view: Viewpoint, play: Play, subject: str) -> Context:
    hero = play.my_hero(subject)
    return view.custody(hero) | {"talents": view.table.house.every_talent | hero.every_talent}
