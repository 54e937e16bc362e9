"""Dialogs for the fight under way."""

from itertools import cycle

from palantir.play.palantir import creature_actions, hero_actions
from palantir.play.palantir.dialogs.registry import Context, dialog
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.figures import Side
from palantir.rules.mustering import side_of
from palantir.rules.names import alike
from palantir.rules.palantir import attacks, creatures, sight
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.play import Play
from palantir.rules.refusal import Refusal


@dialog
def actions(view: Viewpoint, play: Play, subject: str) -> Context:
    hero, fight = play.my_hero(subject), play.fight
    foes = [foe for foe in sight.seen_foes(view.table) if foe.within_reach]
    return {
        "hero": hero,
        "turn": fight.tracker.turn,
        "foes": sorted(foes, key=lambda foe: (foe.side is not Side.ENEMIES, not foe.able)),
        "companions": [h for h in view.table.companions(hero) if h.id in fight.heroes],
        "attacks": hero_actions.attacks(view, hero, unarmed=True),
        "manoeuvres": {name: view.odds(hero, by) for name, by in attacks.MANOEUVRES.items()},
        "rescues": hero_actions.rescues_by(view, hero),
        "spells": hero_actions.spells(view, hero),
        "powers": hero_actions.at_will(hero),
        "spares": [i for i in hero.items if i.hands and not (i.equipped or i.broken or i.inside)],
    }


@dialog
def creature(view: Viewpoint, play: Play, subject: str) -> Context:
    play.require_gm()
    foe = play.foe(subject)
    return {"foe": foe, "live": view.table.live_fight is not None}


def _acting_creature(play: Play) -> Foe:
    play.require_gm()
    acting = play.table.acting
    if not isinstance(acting, Foe):
        raise Refusal("turn_over")
    return acting


@dialog
def creature_target(view: Viewpoint, play: Play, subject: str) -> Context:
    foe = _acting_creature(play)
    return {
        "turn": view.turn,
        "foe": foe,
        "targets": creature_actions.targets(view, foe),
        "tickable": creatures.tickable(foe),
    }


@dialog
def together(view: Viewpoint, play: Play, subject: str) -> Context:
    """Those of the acting creature's kind start spread over the opponents. The others hold back."""
    acting = _acting_creature(play)
    ready = creature_actions.ready_to_attack(view, play.fight, acting)
    kin = [foe for foe in ready if alike(foe.creature.name, acting.creature.name)] or ready
    targets = creature_actions.opponents(view, acting)
    standing = [target.id for target in targets if target.able] or [""]
    aims = {foe.id: aim for foe, aim in zip(kin, cycle(standing))}
    return {
        "turn": view.turn,
        "attackers": [
            (foe, aims.get(foe.id, "")) for foe in sorted(ready, key=lambda f: f.id not in aims)
        ],
        "targets": targets,
        "tickable": list({a.key: a for foe in ready for a in creatures.tickable(foe)}.values()),
    }


@dialog
def breath(view: Viewpoint, play: Play, subject: str) -> Context:
    foe = _acting_creature(play)
    ability = next((each for each, _ in creatures.breaths(foe) if each.key == subject), None)
    if ability is None:
        raise Refusal("gone")
    within_reach = creature_actions.targets(view, foe)
    targets = [(each, each.able and side_of(each) is not foe.side) for each in within_reach]
    return {"turn": view.turn, "foe": foe, "ability": ability, "targets": targets}


@dialog
def shortcuts(view: Viewpoint, play: Play, subject: str) -> Context:
    return {}


@dialog
def fight_menu(view: Viewpoint, play: Play, subject: str) -> Context:
    play.require_gm()
    return {"fight": play.fight}
