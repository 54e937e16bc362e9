"""The Sorcery extension: a spell is cast through a catalyst, and a failure is a mishap."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator

from palantir.rules import limits
from palantir.rules.commands import Many
from palantir.rules.names import Id, Name, Word, spoken
from palantir.rules.notation import Pool, pool
from palantir.rules.palantir import (
    affecting,
    afflictions,
    damage,
    equipment,
    morale,
    rolls,
    trade,
    turns,
)
from palantir.rules.palantir.book import EXTENSIONS
from palantir.rules.palantir.checks import Result, Roll
from palantir.rules.palantir.circumstances import Circumstances, How
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.homebrew import OwnCondition, Spell
from palantir.rules.palantir.house import Chapter
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.play import Anyone, MyHero, Play, command
from palantir.rules.palantir.prompts import Casting
from palantir.rules.palantir.terms import Amount, Attribute, Extension
from palantir.rules.palantir.trade import AnyPlace
from palantir.rules.refusal import Refusal
from palantir.rules.usage import usage_die

VERTIGO = 4  # the one mishap that changes a roll

Vessel = Literal["scroll", "wand", "vial"]


def for_spell(spell: Spell, how: Circumstances) -> Circumstances:
    """A threshold named for this one roll comes before the spell's."""
    return replace(how, threshold=how.threshold or spell.threshold)


def _within_reach(who: Hero | Foe | None) -> bool:
    return who is not None and (who.within_reach if isinstance(who, Foe) else who.present)


@command.anyone
def cast_spell(
    play: Play, hero: MyHero, item: Id, how: How, targets: Many[Anyone] = (), turn: str = ""
) -> None:
    play.require_extension(Extension.SORCERY)
    if any(isinstance(target, Foe) for target in targets):
        turns.at_turn(play, turn)
    turns.act(play, hero, turn)
    catalyst = next((each for each in hero.catalysts if each.id == item), None)
    if catalyst is None or catalyst.spell is None:
        raise Refusal("gone")
    if catalyst.broken:
        raise Refusal("is_broken", name=catalyst.name)
    if catalyst.empty:
        play.forbid("is_empty", name=catalyst.name)
    if not all(map(_within_reach, targets)):
        raise Refusal("not_a_target")
    spell = catalyst.spell
    stakes = Casting(item, spell, tuple(dict.fromkeys(target.id for target in targets)))
    how = for_spell(spell, how)
    rolls.make(play, hero, Attribute.MIND, stakes, how=how, event="cast", name=spell.name)


@rolls.follow.register
def _work(stakes: Casting, play: Play, hero: Hero, roll: Roll) -> None:
    if roll.succeeded:
        targets = [play.table.find(id_) for id_ in stakes.targets]
        _take_effect(play, hero, stakes.spell, [t for t in targets if t and _within_reach(t)])
    else:
        _mishap(play, hero)
    try:
        held = equipment.find(play, stakes.item)
    except Refusal:
        return  # it was dropped while the roll was held
    if held.item.scroll and roll.result is Result.CRITICAL_FAILURE:
        play.tell("scroll_burned", name=held.item.name)
        equipment.discard(play, held.holder, held.item)
    else:
        equipment.deplete(play, held.holder, held.item)


def _mishap(play: Play, hero: Hero) -> None:
    thrown = play.throw(Pool(1, 12), "mishap", hero.name)
    row = EXTENSIONS.mishaps[thrown.total - 1]
    hero.off_balance = hero.off_balance or thrown.total == VERTIGO
    play.tell_of(hero, "mishap", name=row.name, text=row.text, thrown=[thrown])


def _take_effect(play: Play, caster: Hero, spell: Spell, targets: list[Hero | Foe]) -> None:
    play.tell("spell_worked", name=spell.name, text=spell.text)
    if play.table.fight and caster.id in play.table.fight.heroes:
        morale.show_magic(play)
    if spell.damage:
        _harm(play, caster, spell, targets)
    if spell.healing:
        thrown = play.throw(pool(spell.healing), "healing", caster.name)
        play.tell("spell_heals", amount=thrown.total, thrown=[thrown])
        for target in filter(_within_reach, targets):
            affecting.heal(play, target, thrown.total)
    if spell.condition:
        condition = play.table.house.condition(spell.condition)
        for target in filter(_within_reach, targets):
            afflictions.impose(play, target, condition or OwnCondition(name=spell.condition))


def _harm(play: Play, caster: Hero, spell: Spell, targets: list[Hero | Foe]) -> None:
    """One roll serves for all, and one more for the vulnerable or the resistant."""
    kind = spell.damage_type
    edges = [each.edge_against(kind) if isinstance(each, Foe) else 0 for each in targets]
    for edge in dict.fromkeys(edges or [0]):
        amount, thrown = damage.roll(play, caster.name, pool(spell.damage), edge)
        play.tell("dealt", amount=amount, thrown=thrown, edge=edge)
        for target in (each for each, its in zip(targets, edges, strict=True) if its == edge):
            affecting.harm(play, target, amount, kind, armour=True, by=caster)


def _labelled(vessel: Vessel, spell: Spell) -> Name:
    return {
        language: f"{word} ({spoken(spell.name, language)[: limits.NAME_LENGTH - len(word) - 3]})"
        for language, word in EXTENSIONS.vessels[vessel].items()
    }


@command.gm
def give_catalyst(
    play: Play,
    to: AnyPlace,
    spell: Id,
    vessel: Vessel,
    name: Word = "",
    usage: Annotated[int, AfterValidator(usage_die)] | None = None,
    count: Amount | None = None,
) -> None:
    """With neither a usage die nor a count, it never runs out."""
    play.require_extension(Extension.SORCERY)
    held = play.table.house.rules(Chapter.SPELLS).get(spell)
    if held is None or to.carrier:
        raise Refusal("gone")
    if usage is not None and count is not None:
        raise Refusal("usage_or_count", field="count")
    item = Item(
        id=play.new_id(),
        name=name or _labelled(vessel, held),
        usage=usage,
        count=count,
        spell=held,
        scroll=vessel == "scroll",
    )
    trade.acquire(to.holder, item)
    play.tell("found", who=to.name, name=item.name)
