"""One ability in the creature editor: a name, and an effect or some text."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from bestiary.palantir.fields import DiceField, LengthField
from palantir.rules import limits, usage
from palantir.rules.names import Text
from palantir.rules.palantir import creature_recipes
from palantir.rules.palantir.effects import Does, Effect, Power, When
from palantir.rules.palantir.terms import DamageType, Period
from palantir.web.fields import NameField, ProseField
from palantir.wording.palantir.abilities import KINDS, WHENS, describe
from palantir.wording.palantir.terms import TERMS
from palantir.wording.wording import local

PARTS = ("when", "amount", "dice", "usage", "damage_type", "damage_types", "label", "rounds")
DAMAGE_TYPES = [(each.value, TERMS[each]) for each in DamageType]


class AbilityForm(forms.Form):
    """It has only the fields that its kind of effect reads, and is drawn again for another kind."""

    name = NameField(label=_("Name of the ability"))
    does = forms.TypedChoiceField(
        label=_("What it does"),
        coerce=Does,
        empty_value=None,
        required=False,
        choices=[
            ("", _("Only what you write")),
            *((d.value, KINDS[d]) for d in creature_recipes.RECIPES),
        ],
    )
    when = forms.TypedChoiceField(label=_("When"), coerce=When, empty_value=When.ALWAYS)
    amount = forms.IntegerField(label=_("How many"), min_value=1, max_value=limits.ACTION_POINTS)
    dice = DiceField(label=_("Dice"), widget=forms.TextInput({"placeholder": "2d6"}))
    usage = forms.TypedChoiceField(
        label=_("Usage die"), coerce=int, choices=[(n, f"Δ{n}") for n in sorted(usage.SIZES)]
    )
    damage_type = forms.ChoiceField(label=_("Type of damage"), choices=DAMAGE_TYPES)
    damage_types = forms.MultipleChoiceField(
        label=_("Types of damage"), choices=DAMAGE_TYPES, widget=forms.CheckboxSelectMultiple
    )
    label = NameField(label=_("Name of the condition"))
    rounds = LengthField(
        label=_("Rounds, if limited"), help_text=_("A number, or dice such as 1d4.")
    )
    once_per = forms.TypedChoiceField(
        label=_("Use limit"),
        coerce=Period,
        empty_value=None,
        required=False,
        choices=[
            ("", _("no limit")),
            *((p.value, TERMS[f"per_{p}"]) for p in creature_recipes.PERIODS),
        ],
    )
    text = ProseField(_("In your own words"))

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        does: Any = self["does"].value() or None
        recipe = creature_recipes.RECIPES.get(does, creature_recipes.Recipe())
        self.fields["when"].choices = [(w.value, WHENS[w]) for w in recipe.whens]  # type: ignore[attr-defined]
        if does == Does.REGENERATE:
            self.fields["amount"].label = _("Endurance each turn")
            self.fields["damage_types"].label = _("Stopped by")
        for part in PARTS:
            self.fields[part].required = part in recipe.needs
            if part not in recipe.parts:
                del self.fields[part]
        if not creature_recipes.is_counted(does):
            del self.fields["once_per"]

    @property
    def parts(self) -> list[forms.BoundField]:
        return [self[name] for name in (*PARTS, "once_per") if name in self.fields]

    @property
    def effects(self) -> tuple[Effect, ...]:
        typed = self.cleaned_data
        if not typed["does"]:
            return ()
        types = [typed["damage_type"]] if "damage_type" in typed else typed.get("damage_types", ())
        rounds = typed.get("rounds", "")
        fixed, rolled = (int(rounds), "") if rounds.isdecimal() else (0, rounds)
        effect = Effect(
            does=typed["does"],
            when=typed.get("when", When.ALWAYS),
            amount=typed.get("amount") or typed.get("usage") or fixed,
            dice=typed.get("dice", rolled),
            damage_types=tuple(map(DamageType, dict.fromkeys(types))),
            label=typed.get("label", ""),
        )
        return (effect,)

    @property
    def words(self) -> str:
        """What it will do, as soon as the effect is complete."""
        if not self.is_bound or set(self.errors) - {"name", "text"}:
            return ""
        return describe(self.effects, self.cleaned_data.get("once_per"))

    def power(self, key: str) -> Power:
        typed = self.cleaned_data
        text = typed["text"] or self._words_in_every_language()
        return Power(key, typed["name"], text, self.effects, once_per=typed.get("once_per"))

    def _words_in_every_language(self) -> Text:
        words = {}
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                words[language] = describe(self.effects)
        return words


def rows_for(ability: Power) -> Iterator[dict[str, object]]:
    """A row for each effect. A text that only restates them would go stale at the first edit."""
    tells_more = not ability.effects or any(e.when is When.FITTING for e in ability.effects)
    text = local(ability.text) if tells_more or isinstance(ability.text, str) else ""
    row: dict[str, object] = {
        "name": local(ability.name),
        "text": text,
        "once_per": ability.once_per,
    }
    if not ability.effects:
        yield row
    for effect in ability.effects:
        yield row | {
            "does": effect.does,
            "when": effect.when,
            **dict.fromkeys(("amount", "usage"), effect.amount or None),
            "rounds": effect.dice or effect.amount or None,
            "dice": effect.dice,
            "damage_type": next(iter(effect.damage_types), None),
            "damage_types": effect.damage_types,
            "label": local(effect.label),
        }
