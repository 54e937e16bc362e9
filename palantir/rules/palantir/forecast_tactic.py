"""How the forecast plays a fight. It only chooses: the rules of real play do the rest."""

from collections.abc import Callable
from operator import attrgetter

from palantir.rules.dice import Die
from palantir.rules.figures import Side
from palantir.rules.palantir import (
    attacks,
    circumstances,
    creatures,
    dying,
    fights,
    first_aid,
    morale,
    rolls,
    service,
    talents,
    turns,
)
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Consciousness, Hero
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.prompts import HeldRoll, Offer
from palantir.rules.palantir.terms import Period, Purpose, Use

LAST_ROUND = 50  # a fight that nobody can win must still end


class OutOfTime(Exception):
    """The fight was dropped half played."""


def brief(hero: Hero) -> None:
    """A hero who defends unasked and has no fate to force leaves no failure waiting."""
    hero.auto_defence = True
    hero.used[Use.FORCE_FATE] = Period.LONG_REST


def fight_it_out(play: Play, time_is_up: Callable[[], bool]) -> Side | None:
    """Play to the end, and say which side was beaten."""
    table, tracker, in_order = play.table, play.fight.tracker, play.table.combatants
    while (beaten := fights.beaten(table)) is None:
        if time_is_up():
            raise OutOfTime
        who = next((c for c in in_order if not tracker.has_acted(c.id) and c.able), None)
        if who is None and tracker.round == LAST_ROUND:
            break
        who = who or next(each for each in in_order if each.able)
        turns.hand_over(play, tracker.turn, who)
        if isinstance(who, Hero):
            _hero_turn(play, who)
        else:
            _creature_turn(play, who)
        service.tidy(play)
    if beaten is Side.HEROES:
        for hero in _dying(play):
            dying.last_hope(play, hero)
    return beaten


def _dying(play: Play) -> list[Hero]:
    heroes = play.table.heroes.values()
    return [hero for hero in heroes if hero.consciousness is Consciousness.DYING]


def _awake(play: Play) -> list[Hero]:
    return [hero for hero in play.table.heroes.values() if hero.able]


def _standing(play: Play, side: Side) -> list[Foe]:
    return [foe for foe in play.fight.foes.values() if foe.side is side and foe.able]


def _hero_turn(play: Play, hero: Hero) -> None:
    turn = play.fight.tracker.turn
    for _ in range(hero.action_points if hero.able and not hero.helpless else 0):
        if dying := _dying(play):
            first_aid.stabilise(play, hero, min(dying, key=attrgetter("countdown")), turn)
        elif enemies := _standing(play, Side.ENEMIES):
            weakest = min(enemies, key=attrgetter("endurance"))
            weapon = _best_weapon(play, hero)
            weapon_id = weapon.id if weapon else None
            attacks.attack(play, hero, target=weakest, weapon=weapon_id, turn=turn)
            _take_free_offers(play)


def _best_weapon(play: Play, hero: Hero) -> Item | None:
    def promise(weapon: Item) -> float:
        check = circumstances.check_for(
            play.table, hero, attacks.attribute_for(weapon), Purpose.ATTACK
        )
        return float(check.chance) * attacks.dice_of(weapon).maximum

    ready = [each for each in hero.weapons if not each.ammunition or attacks.quiver_for(hero, each)]
    return max(ready, key=promise) if len(ready) > 1 else next(iter(ready), None)


def _take_free_offers(play: Play) -> None:
    """And let every other prompt pass: points to give and losses for good change no blow."""
    prompts = play.table.prompts
    while prompts:
        prompt = next(iter(prompts.values()))
        if isinstance(prompt, HeldRoll):
            rolls.accept(play, prompt)  # a critical: nobody breaks a weapon
        elif isinstance(prompt, Offer) and (power := _free_power(play, prompt)):
            talents.take_offer(play, prompt.id, power, circumstances.PLAINLY)
        else:
            play.close(prompt)


def _free_power(play: Play, offer: Offer) -> str | None:
    hero, target = play.hero(offer.hero), play.table.find(offer.target)
    weapon = next((each for each in hero.weapons if each.id == offer.weapon), None)
    if not (hero.able and target and target.able):
        return None
    if weapon and weapon.ammunition and not attacks.quiver_for(hero, weapon):
        return None
    return next((power.key for power in rolls.offered(hero, offer) if not power.cost), None)


def _creature_turn(play: Play, foe: Foe) -> None:
    table, turn = play.table, play.fight.tracker.turn
    if not foe.able:
        return
    if _would_flee(play, foe):
        morale.decide_morale(play, "fled", (foe,))
        return
    breaths = creatures.breaths(foe)
    if breaths and (targets := _targets(play, foe)):
        (ability, _effect), *_ = breaths
        creatures.breathe(play, foe, ability.key, turn, tuple(targets))
        _take_free_offers(play)
    while foe.able and table.action_points_left and (targets := _targets(play, foe)):
        (face,) = play.dice.roll([Die(len(targets), "luck")], foe.name)
        creatures.creature_attack(play, foe, targets[face - 1], turn)
        _take_free_offers(play)


def _would_flee(play: Play, foe: Foe) -> bool:
    """From its losses alone: only a GM can tell whether magic takes it aback."""
    if not morale.can_break(play.fight, foe):
        return False
    return any(reason != "saw_magic" for reason in morale.wavering(play.fight).get(foe.id, ()))


def _targets(play: Play, foe: Foe) -> list[Hero | Foe]:
    if foe.side is Side.HEROES:
        return [*_standing(play, Side.ENEMIES)]
    return [*_awake(play), *_standing(play, Side.HEROES)]
