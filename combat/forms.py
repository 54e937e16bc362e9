"""The builder: which heroes, which creatures, and what is written about them."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from bestiary.entries import Entry
from bestiary.fields import ProseField
from bestiary.on_the_fly import OnTheFlyForm
from combat.plans import Pick, Plan
from palantir.accounts.forms import NameField
from palantir.rules import limits
from palantir.rules.palantir.fights import Group
from palantir.rules.palantir.foe import Side
from palantir.rules.palantir.hero import Hero

MOST_LOOT = 100


class GroupForm(OnTheFlyForm):
    """With no `entry`, the creature is one on the fly."""

    entry = forms.CharField(required=False, widget=forms.HiddenInput)
    count = forms.IntegerField(label=_("How many"), min_value=1, max_value=limits.COMBATANTS)
    ally = forms.BooleanField(label=_("Ally"), required=False)
    hidden = forms.BooleanField(label=_("Hidden"), required=False)
    leader = forms.BooleanField(label=_("With a leader"), required=False)

    def __init__(self, *, entries: Mapping[str, Entry], **options: Any) -> None:
        super().__init__(**options)
        self.key = self["entry"].value() or ""
        self.picked = entries.get(self.key)
        for name in OnTheFlyForm.base_fields:
            self.fields[name].required = not self.key

    def clean(self) -> None:
        if self.key and not self.picked:
            raise forms.ValidationError(gettext("This creature is no longer in your bestiary."))

    @property
    def pick(self) -> Pick:
        typed = self.cleaned_data
        creature = self.picked.creature if self.picked else self.creature
        side = Side.HEROES if typed["ally"] else Side.ENEMIES
        return Pick(
            self.key, Group(creature, typed["count"], side, typed["hidden"], typed["leader"])
        )

    @staticmethod
    def showing(pick: Pick) -> dict[str, object]:
        group, creature = pick.group, pick.group.creature
        on_the_fly = {"name": creature.name, "level": creature.level, "armour": creature.armour}
        return ({"entry": pick.key} if pick.key else on_the_fly) | {
            "count": group.count,
            "ally": group.side is Side.HEROES,
            "hidden": group.hidden,
            "leader": group.leader,
        }


Groups = forms.formset_factory(GroupForm, extra=0, can_delete=True)


class LootField(ProseField):
    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, tuple) else value

    def clean(self, value: Any) -> tuple[str, ...]:
        items = tuple(filter(None, map(str.strip, super().clean(value).splitlines())))
        if len(items) > MOST_LOOT or any(len(item) > limits.NAME_LENGTH for item in items):
            message = gettext("List at most {most} items, of up to {length} characters each.")
            raise forms.ValidationError(message.format(most=MOST_LOOT, length=limits.NAME_LENGTH))
        return items


class BuilderForm(forms.Form):
    name = NameField(label=_("Name"), help_text=_("Players see it."), required=False)
    notes = ProseField(
        label=_("Notes"), help_text=_("Only GMs see them."), max_length=limits.NOTE_LENGTH
    )
    loot_coins = forms.IntegerField(
        label=_("Coins"), required=False, min_value=0, max_value=limits.COINS
    )
    loot = LootField(label=_("Items"), help_text=_("One on each line."))
    revision = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        data: QueryDict | None,
        *,
        entries: Mapping[str, Entry],
        heroes: Iterable[Hero],
        plan: Plan,
        revision: str = "",
    ) -> None:
        initial = vars(plan) | {"loot_coins": plan.loot_coins or None, "revision": revision}
        super().__init__(data, initial=initial)
        self.entries, self.heroes = entries, list(heroes)
        # A hero who has left since the page was opened is simply not among them.
        self.ticked = [h.id for h in self.heroes if data is None or h.id in data.getlist("heroes")]
        self.groups = Groups(
            data,
            prefix="groups",
            initial=[GroupForm.showing(pick) for pick in plan.picks] if data is None else None,
            form_kwargs={"entries": entries},
        )

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.groups.is_valid()])

    @property
    def picks(self) -> tuple[Pick, ...]:
        kept = (row for row in self.groups if row.cleaned_data and not row.cleaned_data["DELETE"])
        return tuple(row.pick for row in kept)

    @property
    def plan(self) -> Plan:
        typed = self.cleaned_data
        coins = typed["loot_coins"] or 0
        return Plan(self.picks, typed["name"], typed["notes"], coins, typed["loot"])
