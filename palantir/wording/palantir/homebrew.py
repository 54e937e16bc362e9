"""A table's own rules, in words."""

from collections.abc import Iterable

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from palantir.rules.palantir.book import Background, People, Talent, Ware
from palantir.rules.palantir.effects import Does, Effect, Power, When
from palantir.rules.palantir.homebrew import Essence, Moment, OwnCondition, Spell
from palantir.rules.palantir.house import Chapter, Rule
from palantir.rules.palantir.terms import Purpose
from palantir.wording.palantir.terms import term
from palantir.wording.wording import local

EFFECTS = {
    Does.ADVANTAGE: _("An advantage"),
    Does.DISADVANTAGE: _("A disadvantage"),
    Does.ARMOUR: _("Extra armour"),
    Does.ACTION_POINTS: _("Extra action points"),
    Does.HALVE: _("Half damage"),
    Does.TIRELESS_DEFENCE: _("Defences ignore exhaustion"),
    Does.EXTRA_DAMAGE: _("Extra damage on a hit"),
    Does.COUNTERATTACK: _("A counterattack after a parry"),
    Does.PARTIAL_SUCCESS: _("A failure becomes a partial success"),
    Does.SECOND_WIND: _("Endurance back, in a fight"),
    Does.SHRUG_OFF: _("A peril is shrugged off"),
    Does.VEIL: _("A condition, at will"),
}
PURPOSES = {
    Purpose.TEST: _("Plain rolls"),
    Purpose.ATTACK: _("Attack rolls"),
    Purpose.DEFENCE: _("Defence rolls"),
    Purpose.WOUND: _("Wound rolls"),
}
MOMENTS = {
    Moment.SHORT_REST: _("after any rest"),
    Moment.LONG_REST: _("after a long rest"),
    Moment.SCENE: _("at each new scene"),
    Moment.DAY: _("at each new day"),
    Moment.SESSION: _("at each new game session"),
}
# What a chapter is for, and the words of its button.
CHAPTERS = {
    Chapter.ESSENCES: (_("A counter or a usage die on every sheet."), _("New essence")),
    Chapter.CONDITIONS: (_("Cursed, paralysed, blessed: what befalls a hero."), _("New condition")),
    Chapter.PEOPLES: (_("The folk of your world, each with its gift."), _("New people")),
    Chapter.BACKGROUNDS: (_("A past, with what it taught and what it left."), _("New background")),
    Chapter.TALENTS: (_("Chosen at creation and with levels, like the book’s."), _("New talent")),
    Chapter.WARES: (_("Gear, weapons and marvels for sale."), _("New shop item")),
    Chapter.SPELLS: (_("Players see one only when they hold its catalyst."), _("New spell")),
}


def _effect(effect: Effect) -> str:
    lasting = effect.does is Does.VEIL
    details = [
        effect.attribute and term(effect.attribute),
        effect.purpose and str(PURPOSES[effect.purpose]).lower(),
        local(effect.label),
        effect.amount and (_rounds(str(effect.amount)) if lasting else f"+{effect.amount}"),
        effect.dice,
        *map(term, effect.damage_types),
        effect.when is When.FITTING and gettext("when ticked"),
    ]
    told = _joined(details, ", ")
    return f"{EFFECTS[effect.does]} ({told})" if told else str(EFFECTS[effect.does])


def describe(effects: Iterable[Effect]) -> str:
    """A creature's effects do nothing for a hero, and so go unsaid."""
    return " ".join(f"{_effect(effect)}." for effect in effects if effect.does in EFFECTS)


def _rounds(length: str) -> str:
    count = int(length) if length.isdecimal() else 2
    return ngettext("{length} round", "{length} rounds", count).format(length=length)


def _joined(facts: Iterable[object], between: str = " · ") -> str:
    return between.join(str(fact) for fact in facts if fact)


def _power(power: Power | None) -> list[object]:
    if power is None:
        return []
    return [
        describe(power.effects).removesuffix(".") or local(power.text),
        power.cost and gettext("{cost} bravery").format(cost=power.cost),
        power.once_per and term(f"per_{power.once_per}"),
    ]


def _recovery(essence: Essence) -> str:
    if essence.restored_by is None:
        return ""
    sentence = gettext("full again {moment}")
    if essence.restores and essence.is_die:
        sentence = ngettext(
            "up {count} step {moment}", "up {count} steps {moment}", essence.restores
        )
    elif essence.restores:
        sentence = "+{count} {moment}"
    return sentence.format(count=essence.restores, moment=MOMENTS[essence.restored_by])


def summary(rule: OwnCondition | Spell) -> str:
    """Its author's words, then what it does."""
    return _joined([local(rule.text).removesuffix("."), facts(rule)])


def facts(rule: Rule) -> str:
    """What the rule does, on one line."""
    found: list[object]
    match rule:
        case Essence(full=full, condition=condition):
            points = ngettext("{count} point", "{count} points", full).format(count=full)
            when_empty = condition and gettext("when empty: {name}").format(name=condition)
            found = [f"Δ{full}" if rule.is_die else points, _recovery(rule), when_empty]
        case OwnCondition(lifted_by=moment):
            found = [
                rule.disfavours and gettext("disfavours one more attribute"),
                rule.helpless and gettext("prevents actions"),
                describe(rule.effects).removesuffix("."),
                rule.rounds and _rounds(rule.rounds),
                moment and gettext("ends {moment}").format(moment=MOMENTS[moment]),
            ]
        case People():
            found = _power(rule.gift)
        case Background():
            brought = (local(item.name) for item in rule.items)
            found = [_joined(map(local, rule.knowledge), ", "), _joined(brought, ", ")]
        case Talent():
            found = [term(rule.category), *_power(rule.base)]
        case Ware():
            magic = [fact for power in rule.powers for fact in _power(power)]
            found = [f"{rule.price} c", term(rule.kind), rule.damage, *magic]
        case Spell():
            hurts = gettext("{dice} damage ({type})")
            found = [
                rule.threshold and f"{term('threshold')} {rule.threshold}",
                rule.damage and hurts.format(dice=rule.damage, type=term(rule.damage_type)),
                rule.healing and gettext("heals {dice}").format(dice=rule.healing),
                rule.condition,
            ]
    return _joined(found)
