"""The parts of a form that describe a power, and its effects."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from bestiary.palantir.abilities import DAMAGE_TYPES
from bestiary.palantir.fields import DiceField
from palantir.play.palantir.house.fields import choice, disregard, number, shown, termed, tick
from palantir.rules import limits
from palantir.rules.names import Name
from palantir.rules.palantir import hero_recipes
from palantir.rules.palantir.effects import Does, Effect, Power, When
from palantir.rules.palantir.homebrew import LONGEST
from palantir.rules.palantir.terms import Attribute, DamageType, Period
from palantir.web.fields import NameField, ProseField
from palantir.wording.palantir import WORDING
from palantir.wording.palantir.homebrew import EFFECTS, PURPOSES

MOST_EFFECTS = 20
SPARE_EFFECTS = 3  # each appears once the one before it is filled in
PARTS = set(chain.from_iterable(hero_recipes.RECIPES.values()))


class EffectForm(forms.Form):
    attribute = choice(_("On rolls of"), termed(Attribute), blank=_("Any attribute"))
    purpose = choice(_("Kind of roll"), PURPOSES.items(), blank=_("Any kind"))
    fitting = tick(_("Only when it fits"), _("The player ticks it before rolling."))
    amount = number(_("How many"), 1, limits.ACTION_POINTS)
    dice = DiceField(label=_("Dice"))
    damage_types = forms.TypedMultipleChoiceField(
        label=_("Types of damage"),
        choices=DAMAGE_TYPES,
        coerce=DamageType,
        widget=forms.CheckboxSelectMultiple,
    )
    label = NameField(label=_("Name of the condition"))
    rounds = number(_("Rounds, if limited"), 1, LONGEST, required=False)

    def __init__(
        self, data: QueryDict | None, prefix: str, effect: Effect | None, on_offer: Iterable[Does]
    ) -> None:
        initial = shown(effect) | {
            "fitting": effect and effect.when is When.FITTING,
            "amount": (effect and effect.amount) or 1,
            "rounds": (effect and effect.amount) or None,
            "dice": (effect and effect.dice) or "1d6",
        }
        super().__init__(data, prefix=prefix, initial=initial)
        kinds = [(does, EFFECTS[does]) for does in on_offer]
        self.fields["does"] = choice(_("Effect that the app applies"), kinds, blank="—")

    def clean(self) -> None:
        does = self.cleaned_data.get("does")
        disregard(self, PARTS.difference(hero_recipes.RECIPES[does] if does else ()))

    @property
    def effect(self) -> Effect:
        typed = self.cleaned_data
        return Effect(
            does=typed["does"],
            when=When.FITTING if typed.get("fitting") else When.ALWAYS,
            attribute=typed.get("attribute"),
            purpose=typed.get("purpose"),
            amount=typed.get("amount") or typed.get("rounds") or 0,
            dice=typed.get("dice", ""),
            damage_types=tuple(dict.fromkeys(typed.get("damage_types", ()))),
            label=typed.get("label", ""),
        )


class EffectRows:
    def __init__(
        self,
        data: QueryDict | None,
        prefix: str,
        effects: Sequence[Effect],
        on_offer: Sequence[Does] = tuple(hero_recipes.RECIPES),
    ) -> None:
        rows = [*effects, *[None] * SPARE_EFFECTS][:MOST_EFFECTS]
        self.rows = [EffectForm(data, f"{prefix}{n}", row, on_offer) for n, row in enumerate(rows)]

    def is_valid(self) -> bool:
        return all(row.is_valid() for row in self.rows)

    @property
    def filled(self) -> list[EffectForm]:
        return [row for row in self.rows if row.cleaned_data["does"]]

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(row.effect for row in self.filled)


class PowerForm(forms.Form):
    """With no effect, a power is a reminder. With nothing at all, there is none."""

    text = ProseField(_("In your own words"))
    cost = number(_("Cost in bravery"), 0, 99, required=False)
    once_per = choice(_("Use limit"), termed(Period, "per_"), blank=_("no limit"))

    def __init__(
        self, data: QueryDict | None, prefix: str, power: Power | None, **initial: Any
    ) -> None:
        super().__init__(data, prefix=prefix, initial=initial | shown(power))
        self.effects = EffectRows(data, prefix, power.effects if power else ())

    def is_valid(self) -> bool:
        if not all([super().is_valid(), self.effects.is_valid()]):
            return False
        power = self.power("")
        unpaid = hero_recipes.never_paid(power) if power else []
        for index in unpaid:
            self.effects.filled[index].add_error(None, WORDING.refusal("never_paid", {}))
        return not unpaid

    def power(self, name: Name) -> Power | None:
        typed, effects = self.cleaned_data, self.effects.effects
        if not (typed["text"] or effects or typed["once_per"]):
            return None
        power = Power("own", name, typed["text"], effects, typed["cost"] or 0, typed["once_per"])
        return hero_recipes.ticked_if_priced(power)
