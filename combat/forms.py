"""The builder: which heroes, which creatures, and what is written about them."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from bestiary.entries import Entry, Source
from bestiary.games import CREATURES
from combat.games import FIGHTS
from combat.plans import Pick, Plan
from palantir.campaigns.drafts import DraftForm
from palantir.rules import limits
from palantir.rules.figures import Side
from palantir.rules.party import Member
from palantir.web.fields import NameField, ProseField


class GroupForm(forms.Form):
    """With no `entry`, the creature is one on the fly."""

    entry = forms.CharField(required=False, widget=forms.HiddenInput)
    count = forms.IntegerField(label=_("How many"), min_value=1, max_value=limits.COMBATANTS)
    ally = forms.BooleanField(label=pgettext_lazy("creatures", "Ally"), required=False)
    hidden = forms.BooleanField(label=pgettext_lazy("creatures", "Hidden"), required=False)

    def __init__(self, *, game: str, entries: Mapping[str, Entry], **options: Any) -> None:
        super().__init__(**options)
        self.kind, self.marks = CREATURES[game], FIGHTS[game].marks
        self.key = self["entry"].value() or ""
        self.picked = entries.get(self.key)
        for name, label in self.marks.items():
            self.fields[name] = forms.BooleanField(label=label, required=False)
        self.maker = None if self.key else self.kind.on_the_fly
        self.described_by = self.maker.form().fields if self.maker else {}
        self.fields.update(self.described_by)

    def clean(self) -> None:
        if not (self.picked or self.maker):
            raise forms.ValidationError(gettext("This creature is no longer in your bestiary."))

    @property
    def ticks(self) -> list[forms.BoundField]:
        return [self[name] for name in ("ally", "hidden", *self.marks)]

    @property
    def description(self) -> list[forms.BoundField]:
        return [self[name] for name in self.described_by]

    @property
    def pick(self) -> Pick:
        typed, entry = self.cleaned_data, self.picked
        if self.maker:
            creature = self.maker.make(**{name: typed[name] for name in self.described_by})
            entry = Entry(self.kind, "", Source.OWN, creature)
        assert entry is not None
        side = Side.HEROES if typed["ally"] else Side.ENEMIES
        marks = tuple(name for name in self.marks if typed[name])
        return Pick(entry, typed["count"], side, typed["hidden"], marks)

    @staticmethod
    def showing(pick: Pick) -> dict[str, object]:
        entry, maker = pick.entry, pick.entry.kind.on_the_fly
        described = pick.group["creature"] | maker.extras(entry.creature) if maker else {}
        return {
            **({"entry": entry.key} if entry.key else described),
            **dict.fromkeys(pick.marks, True),
            "count": pick.count,
            "ally": pick.side is Side.HEROES,
            "hidden": pick.hidden,
        }


Groups = forms.formset_factory(
    GroupForm, extra=0, can_delete=True, max_num=limits.COMBATANTS, validate_max=True
)


class BuilderForm(DraftForm):
    name = NameField(label=_("Name"), help_text=_("Players see it."), required=False)
    notes = ProseField(_("Notes"), limits.NOTE_LENGTH, help_text=_("Only GMs see them."))

    def __init__(
        self,
        data: QueryDict | None,
        *,
        game: str,
        entries: Mapping[str, Entry],
        heroes: Iterable[Member],
        plan: Plan,
        revision: str = "",
    ) -> None:
        initial = {"name": plan.name, "notes": plan.notes, "revision": revision}
        super().__init__(data, initial=initial)
        self.creatures, self.fights, self.entries = CREATURES[game], FIGHTS[game], entries
        self.heroes = [(hero, self.fights.health(hero)) for hero in heroes]
        # A hero who has left since the page was opened is simply not among them.
        here = [hero.id for hero, _health in self.heroes]
        self.ticked = [id_ for id_ in here if data is None or id_ in data.getlist("heroes")]
        self.options = self.fights.options(data, initial=dict(plan.options))
        self.groups = Groups(
            data,
            prefix="groups",
            initial=[GroupForm.showing(pick) for pick in plan.picks] if data is None else None,
            form_kwargs={"game": game, "entries": entries},
            error_messages={
                "too_many_forms": gettext("An encounter holds at most %(num)d groups.")
            },
        )

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.options.is_valid(), self.groups.is_valid()])

    @property
    def picks(self) -> tuple[Pick, ...]:
        kept = (row for row in self.groups if row.cleaned_data and not row.cleaned_data["DELETE"])
        return tuple(row.pick for row in kept)

    @property
    def plan(self) -> Plan:
        options = {name: value for name, value in self.options.cleaned_data.items() if value}
        return Plan(self.picks, self.cleaned_data["name"], self.cleaned_data["notes"], options)
