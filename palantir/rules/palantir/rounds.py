"""What happens by itself when a turn begins and when a round ends."""

from dataclasses import replace

from palantir.rules import usage
from palantir.rules.notation import Pool, pool
from palantir.rules.palantir import afflictions, damage, dying, rolls, wounds
from palantir.rules.palantir.effects import Does, having
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Affliction, Consciousness, Hero
from palantir.rules.palantir.play import Play, command
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import Period
from palantir.rules.refusal import Refusal


def renew(hero: Hero, *periods: Period) -> None:
    if hero.used:
        hero.used = {key: period for key, period in hero.used.items() if period not in periods}


def suffer(play: Play, who: Hero | Foe, affliction: Affliction) -> None:
    """One round of ongoing damage. It ignores armour."""
    dice = Pool(1, affliction.usage) if affliction.usage else pool(affliction.dice)
    if isinstance(who, Foe):
        loss, thrown = damage.roll(play, who.name, dice, who.edge_against(affliction.damage_type))
        face = loss
        play.tell_of(who, "suffered", amount=loss, affliction=affliction, thrown=thrown)
        damage.hurt(play, who, loss, affliction.damage_type)
    else:
        face, thrown = damage.roll(play, who.name, dice)
        loss = wounds.felt(play, who, face, affliction.damage_type)
        loss = wounds.halved(loss) if affliction.halved else loss
        wounds.lose(play, who, loss, "suffered", affliction=affliction, thrown=thrown)
    if affliction.usage and affliction in who.afflictions:
        if left := usage.after(affliction.usage, face):
            afflictions.change(who, replace(affliction, usage=left))
        else:
            afflictions.end(play, who, affliction)


def _suffer_all(play: Play, who: Hero | Foe) -> None:
    for affliction in who.afflictions:
        if affliction.hurts and affliction in who.afflictions:
            suffer(play, who, affliction)


def start_turn(play: Play, who: Hero | Foe) -> None:
    """Fire burns before a troll heals, so one that is still alight does not regenerate."""
    _suffer_all(play, who)
    if isinstance(who, Foe):
        if who.able:
            _regenerate(play, who)
        who.hurt_by = ()


def _regenerate(play: Play, foe: Foe) -> None:
    for power, effect in having(foe.creature.abilities, Does.REGENERATE):
        if foe.endurance == foe.max_endurance:
            return
        if set(foe.hurt_by) & set(effect.damage_types):
            play.whisper("regeneration_stopped", who=foe.name, name=power.name)
        else:
            gained = foe.regain(effect.amount)
            play.tell_of(foe, "regenerated")
            play.whisper("regained", who=foe.name, amount=gained)


def end_round(play: Play) -> None:
    """Whoever gets no turn, being unconscious or out of any fight, suffers ongoing damage now."""
    fight = play.table.live_fight
    for hero in play.table.party:
        if hero.unconscious or not fight or hero.id not in fight.heroes:
            _suffer_all(play, hero)
        dying.count_down(play, hero)
        _wear_off(play, hero)
        renew(hero, Period.ROUND)
    for foe in fight.foes.values() if fight else ():
        _wear_off(play, foe)
        if foe.used:
            renewed = {a.counter for a in foe.creature.abilities if a.once_per is Period.ROUND}
            foe.used = tuple(counter for counter in foe.used if counter not in renewed)


def _wear_off(play: Play, who: Hero | Foe) -> None:
    for affliction in who.afflictions:
        if affliction.rounds is None:
            continue
        if affliction.rounds > 1:
            afflictions.change(who, replace(affliction, rounds=affliction.rounds - 1))
        else:
            afflictions.end(play, who, affliction)


def anything_counts(table: Table) -> bool:
    return any(
        hero.consciousness is Consciousness.DYING
        or any(each.hurts or each.rounds for each in hero.afflictions)
        for hero in table.party
    )


@command.gm
def next_round(play: Play) -> None:
    """Outside a fight, where no tracker ends the rounds."""
    if play.table.live_fight:
        raise Refusal("fight_under_way")
    rolls.all_play_on(play)
    play.tell("round_passed")
    end_round(play)
