"""Ticking one of the book's six conditions by hand. `afflictions` has any others."""

from palantir.rules.palantir import dying
from palantir.rules.palantir.hero import Consciousness
from palantir.rules.palantir.play import MyHero, Play, command
from palantir.rules.palantir.terms import Condition
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal


@command.anyone
def set_condition(play: Play, hero: MyHero, condition: Condition, on: bool) -> None:
    """Players note what befalls their hero. Lifting it takes a rule, or the GM."""
    if not on:
        play.require_gm()
    if hero.status is Status.DEAD:
        raise Refusal("cannot_act", who=hero.name)
    match condition:
        case Condition.WOUNDED:
            hero.wounded = on
        case Condition.POISONED:
            hero.poisoned, hero.venom = on, hero.venom and on
        case Condition.HUNGRY:
            hero.hunger = max(hero.hunger, 1) if on else 0
        case Condition.EXHAUSTED:
            if not on and not hero.exhaustion:
                raise Refusal("exhausted_by_load", who=hero.name)
            hero.exhaustion = "imposed" if on else ""
        case Condition.PESSIMISTIC:
            hero.bravery = 0 if on else max(hero.bravery, 1)
        case Condition.UNCONSCIOUS if on:
            if hero.unconscious:
                raise Refusal("already_answered")
            dying.fall(play, hero)
            return
        case Condition.UNCONSCIOUS:
            dying.stop_dying(hero, Consciousness.AWAKE)
            hero.endurance = max(hero.endurance, 1)
    play.tell_of(hero, "condition_on" if on else "condition_off", condition=condition)
