"""Which effects a GM can give to heroes, and what each needs to be told."""

from dataclasses import replace

from palantir.rules.palantir.effects import Does, Effect, Power, When

EDGE = ("attribute", "purpose", "fitting")
RECIPES: dict[Does, tuple[str, ...]] = {
    Does.ADVANTAGE: EDGE,
    Does.DISADVANTAGE: EDGE,
    Does.ARMOUR: ("amount",),
    Does.ACTION_POINTS: ("amount",),
    Does.HALVE: ("damage_types",),
    Does.TIRELESS_DEFENCE: (),
    Does.EXTRA_DAMAGE: ("dice",),
    Does.COUNTERATTACK: (),
    Does.PARTIAL_SUCCESS: ("attribute",),
    Does.SECOND_WIND: ("dice",),
    Does.SHRUG_OFF: ("damage_types",),
    Does.VEIL: ("label", "rounds"),
}
EDGES = (Does.ADVANTAGE, Does.DISADVANTAGE)
# These can work by themselves, with no moment at which they are used. A condition has no others.
STANDING = (*EDGES, Does.ARMOUR, Does.ACTION_POINTS, Does.HALVE, Does.TIRELESS_DEFENCE)


def ticked_if_priced(power: Power) -> Power:
    """An advantage with a cost or a limit is the player's to call on."""
    if not (power.cost or power.once_per):
        return power
    effects = (replace(e, when=When.FITTING) if e.does in EDGES else e for e in power.effects)
    return replace(power, effects=tuple(effects))


def never_paid(power: Power) -> list[int]:
    """The effects that would escape the power's cost or limit, by their place in it."""
    priced = power.cost or power.once_per
    return [index for index, effect in enumerate(power.effects) if priced and _always_on(effect)]


def _always_on(effect: Effect) -> bool:
    return effect.when is When.ALWAYS if effect.does in EDGES else effect.does in STANDING
