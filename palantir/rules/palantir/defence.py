"""Parrying and dodging."""

from dataclasses import dataclass
from typing import Literal

from palantir.rules.names import Id
from palantir.rules.palantir import circumstances, dying, equipment, rolls, wounds
from palantir.rules.palantir.checks import Check, Modifier, Result, Roll
from palantir.rules.palantir.circumstances import PLAINLY, Circumstances, How
from palantir.rules.palantir.effects import Does, having
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.play import MyHero, Play, command
from palantir.rules.palantir.prompts import Blow, Defence, Defending, Offer, Withstanding
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import Attribute, Purpose
from palantir.rules.refusal import Refusal

Way = Literal["shield", "parry", "dodge"]


@dataclass(frozen=True, slots=True)
class Guard:
    """One way to meet a blow."""

    way: Way
    item: Item | None = None

    @property
    def attribute(self) -> Attribute:
        return Attribute.DEXTERITY if self.way == "dodge" else Attribute.STRENGTH

    def modifiers(self, blow: Blow) -> tuple[Modifier, ...]:
        return (*blow.modifiers, Modifier(1, "shield")) if self.way == "shield" else blow.modifiers

    def check(self, table: Table, hero: Hero, blow: Blow, how: Circumstances = PLAINLY) -> Check:
        return circumstances.check_for(
            table, hero, self.attribute, Purpose.DEFENCE, how, self.modifiers(blow)
        )


def guards(hero: Hero, blow: Blow) -> list[Guard]:
    """A parry needs something in hand."""
    if blow.breath:
        return [Guard("dodge")]
    held = hero.in_hand
    shields = [Guard("shield", item) for item in held if item.kind is Kind.SHIELD]
    others = sorted(held, key=lambda item: item.kind is not Kind.WEAPON)
    parries = [Guard("parry", item) for item in others if item.kind is not Kind.SHIELD]
    return [*shields[:1], *parries[:1], Guard("dodge")]


def best_guard(table: Table, hero: Hero, blow: Blow, how: Circumstances = PLAINLY) -> Guard:
    """A shield is a parry with an advantage, so there is never more than the dodge to weigh."""
    choices = guards(hero, blow)
    if len(choices) == 1:
        return choices[0]
    ends = choices[0], choices[-1]
    return max(ends, key=lambda guard: guard.check(table, hero, blow, how).chance)


def threaten(play: Play, hero: Hero, blow: Blow) -> None:
    """An attack reaches a hero, who gets no defence if unconscious or transfixed."""
    if not hero.present:
        return
    if hero.auto_defence and hero.able and not hero.transfixed:
        _meet_unasked(play, hero, blow)
        return
    play.tell("threatened", who=blow.name, target=hero.name)
    if hero.unconscious:
        _break_weapon(play, blow)
        dying.last_hope(play, hero)
    elif hero.transfixed:
        play.tell_of(hero, "defenceless")
        _land(play, hero, blow)
    else:
        play.ask(Defence(play.new_id(), hero.id, blow))


def _meet_unasked(play: Play, hero: Hero, blow: Blow) -> None:
    """With the best guard. A hero who has fallen to an earlier blow is spared this one."""
    rolls.all_play_on(play, hero)
    if hero.able:
        meet(play, hero, blow, best_guard(play.table, hero, blow))


def _break_weapon(play: Play, blow: Blow) -> None:
    attacker = play.table.heroes.get(blow.attacker)
    if attacker and blow.power_attack:
        for item in attacker.items:
            if item.id == blow.power_attack:
                equipment.shatter(play, attacker, item)


def meet(play: Play, hero: Hero, blow: Blow, guard: Guard, how: Circumstances = PLAINLY) -> None:
    rolls.make(
        play,
        hero,
        guard.attribute,
        Defending(blow, guard.item.id if guard.item else None),
        Purpose.DEFENCE,
        how,
        guard.modifiers(blow),
        event=f"defended_by_{guard.way}",
        target=blow.name,
    )


@command.anyone
def defend(play: Play, prompt: Id, way: Way, how: How) -> None:
    asked = play.answer(prompt, Defence)
    hero = play.hero(asked.hero)
    rolls.play_on(play, hero)
    guard = next((guard for guard in guards(hero, asked.blow) if guard.way == way), None)
    if guard is None and way == "parry":
        play.forbid("nothing_to_parry_with")
        guard = Guard(way)
    if guard is None:
        raise Refusal("nothing_to_parry_with")
    meet(play, hero, asked.blow, guard, how)


@rolls.follow.register
def _take_blow(stakes: Defending, play: Play, hero: Hero, roll: Roll) -> None:
    blow = stakes.blow
    item = next((item for item in hero.items if item.id == stakes.item), None)
    if roll.succeeded:
        if item and item.kind is Kind.WEAPON and any(having(hero.powers, Does.COUNTERATTACK)):
            counter = Offer(play.new_id(), hero.id, Does.COUNTERATTACK, blow.attacker, item.id)
            rolls.offer(play, hero, counter)
        return

    if roll.result is not Result.CRITICAL_FAILURE:
        _land(play, hero, blow)
        return
    _break_weapon(play, blow)
    amount = wounds.felt(play, hero, blow.damage, blow.damage_type)
    if item and item.kind is Kind.SHIELD:
        equipment.shatter(play, hero, item)
    wounds.wound_roll(play, hero, Withstanding(amount, blow.riders))


def _land(play: Play, hero: Hero, blow: Blow) -> None:
    """Armour takes its share."""
    _break_weapon(play, blow)
    amount = wounds.felt(play, hero, blow.damage, blow.damage_type)
    absorbed = min(amount, hero.armour)
    wounds.lose(
        play, hero, amount - absorbed, "armour_took" if absorbed else "lost", armour=absorbed
    )
    if amount > absorbed or not amount:
        wounds.suffer_riders(play, hero, blow.riders)


@command.anyone
def defend_automatically(play: Play, hero: MyHero, on: bool) -> None:
    hero.auto_defence = on
    play.tell_of(hero, "auto_defence_on" if on else "auto_defence_off")
    for asked in play.table.waiting_on(Defence, hero) if on else ():
        play.close(asked)
        _meet_unasked(play, hero, asked.blow)


@command.gm
def defend_for_everyone(play: Play) -> None:
    waiting = play.table.waiting_on(Defence)
    if not waiting:
        raise Refusal("already_answered")
    for asked in waiting:
        play.close(asked)
        _meet_unasked(play, play.hero(asked.hero), asked.blow)
