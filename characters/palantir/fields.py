"""The fields that the steps, the paper form and the story page have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from characters.fields import name_field
from characters.palantir.store import house_at
from palantir.campaigns.models import Campaign
from palantir.campaigns.tables import shelf
from palantir.rules import limits
from palantir.rules.palantir.book import PEOPLES, Background, People
from palantir.rules.palantir.creation import stand_ins
from palantir.rules.palantir.creation.origins import BOOK_PASTS, Origins
from palantir.rules.palantir.effects import Does, Effect, Power, When
from palantir.rules.palantir.hero import TOP_LEVEL
from palantir.rules.palantir.house import Chapter, House
from palantir.rules.palantir.random_tables import TITLES
from palantir.rules.palantir.terms import Period
from palantir.web.fields import ProseField
from palantir.wording.wording import local

OWN = "own"
GIFT_USES: dict[str, dict[str, Any]] = {
    "always": {"once_per": None, "effects": ()},
    "daily": {"once_per": Period.DAY, "effects": ()},
    "advantage": {"once_per": None, "effects": (Effect(Does.ADVANTAGE, When.FITTING),)},
}


class LevelField(forms.TypedChoiceField):
    def __init__(self, label: Any, help_text: Any = "") -> None:
        levels = [(level, level) for level in range(1, TOP_LEVEL + 1)]
        super().__init__(
            label=label, help_text=help_text, choices=levels, coerce=int, required=False
        )

    def clean(self, value: Any) -> int:
        return super().clean(value) or 1


def talents_field(house: House) -> forms.MultipleChoiceField:
    choices = [(key, key) for key in house.every_talent]
    return forms.MultipleChoiceField(choices=choices, required=False)


def _key_of(row: object, table: dict[str, Any]) -> str:
    return next((key for key in table if table[key] == row), OWN) if row else ""


class PeopleFields(forms.Form):
    people_name = name_field(_("Name of the people"))
    gift_name = name_field(_("Name of its gift"))
    gift_text = ProseField(_("What the gift does"))
    gift_use = forms.ChoiceField(
        label=_("When it works"),
        required=False,
        choices=[
            ("always", _("At any time")),
            ("daily", _("Once a day")),
            ("advantage", _("As an advantage on the rolls that it fits")),
        ],
    )

    @property
    def settings(self) -> list[tuple[str, list[tuple[str, People]]]]:
        """The peoples on offer, by the world that they belong to."""
        worlds = groupby(self.peoples.items(), key=lambda row: local(row[1].setting))
        return [(setting or gettext("At this table"), list(rows)) for setting, rows in worlds]

    def show_people(self, people: People | None, origins: Origins) -> None:
        """One of the book's that the table no longer offers stays open to whoever has it."""
        self.peoples = origins.peoples | {k: each for k, each in PEOPLES.items() if each == people}
        groups = [
            (setting, [(key, local(each.name)) for key, each in rows])
            for setting, rows in self.settings
        ]
        choices = [("", "—"), (OWN, gettext("A people of your own")), *groups]
        self.fields["people"] = forms.ChoiceField(
            label=_("People"), choices=choices, required=False
        )
        self.initial = {**self.initial, "people": _key_of(people, self.peoples)}
        if people and self.initial["people"] == OWN:
            self.initial["people_name"] = local(people.name)
            if gift := people.gift:
                name = "" if gift.name == people.name else local(gift.name)
                self.initial.update(gift_name=name, gift_text=local(gift.text), gift_use=_use(gift))

    def chosen_people(self, before: People | None = None) -> People | None:
        typed = self.cleaned_data
        if typed.get("people") != OWN:
            return self.peoples.get(typed.get("people", ""))
        name, text = typed.get("people_name", ""), typed.get("gift_text", "")
        use = typed.get("gift_use") or "always"
        if not (typed.get("gift_name") or text or use != "always"):
            return People(name)
        gift = Power("gift", "", **GIFT_USES[use])
        # A gift from a file may have effects that this form cannot show. Rewording keeps them.
        if (
            before
            and before.gift
            and before not in self.peoples.values()
            and _use(before.gift) == use
        ):
            gift = before.gift
        return People(name, replace(gift, name=typed.get("gift_name") or name, text=text))


def _use(gift: Power) -> str:
    return "advantage" if gift.effect(Does.ADVANTAGE) else "daily" if gift.once_per else "always"


def origins_at(campaign: Campaign | None) -> Origins:
    options, house = house_at(campaign.id if campaign else None)
    origins = stand_ins.origins(shelf.stand_ins(campaign))
    return replace(origins, house=house, own_peoples_only=options.own_peoples_only)


def _past_choices(origins: Origins) -> list[Any]:
    groups = [
        (
            f"{local(TITLES[table])} ({origins.die(table)})",
            [(key, f"{faces} · {local(name)}") for key, faces, name in origins.numbered(table)],
        )
        for table in BOOK_PASTS
    ]
    if own := origins.house.rules(Chapter.BACKGROUNDS):
        groups.insert(0, (gettext("At this table"), [(k, local(p.name)) for k, p in own.items()]))
    return [("", "—"), (OWN, gettext("One of your own")), *groups]


class KnowledgeField(forms.CharField):
    MOST = 10

    def clean(self, value: Any) -> tuple[str, ...]:
        subjects = tuple(filter(None, map(str.strip, super().clean(value).split(","))))
        if len(subjects) > self.MOST or any(len(each) > limits.NAME_LENGTH for each in subjects):
            raise forms.ValidationError(
                _("List at most %(most)s subjects, of a few words each.") % {"most": self.MOST}
            )
        return subjects


@dataclass(frozen=True)
class PastSlot:
    """The fields of one background, for a template."""

    slot: int
    choice: forms.BoundField
    name: forms.BoundField
    knowledge: forms.BoundField
    origins: Origins

    @property
    def from_table(self) -> Background | None:
        return self.origins.pasts.get(self.choice.value())


class PastFields(forms.Form):
    slots: Sequence[int] = ()

    def show_pasts(self, pasts: Iterable[tuple[int, Background | None]], origins: Origins) -> None:
        self.origins = origins
        for slot, past in pasts:
            self.slots, key = [*self.slots, slot], f"past{slot}"
            self.fields[key] = forms.ChoiceField(
                label=_("Background %(number)s") % {"number": slot + 1},
                choices=_past_choices(origins),
                required=False,
                initial=_key_of(past, origins.pasts),
            )
            self.fields[f"{key}_name"] = name_field(_("Name of the background"))
            self.fields[f"{key}_knowledge"] = KnowledgeField(
                label=_("What it taught, with commas"), required=False
            )
            if past and self.fields[key].initial == OWN:
                self.fields[f"{key}_name"].initial = local(past.name)
                self.fields[f"{key}_knowledge"].initial = ", ".join(map(local, past.knowledge))

    @property
    def pasts(self) -> list[PastSlot]:
        return [
            PastSlot(
                n, self[f"past{n}"], self[f"past{n}_name"], self[f"past{n}_knowledge"], self.origins
            )
            for n in self.slots
        ]

    def chosen_past(self, slot: int) -> Background | None:
        typed, key = self.cleaned_data, f"past{slot}"
        if typed.get(key) != OWN:
            return self.origins.pasts.get(typed.get(key, ""))
        return Background(typed.get(f"{key}_name", ""), typed.get(f"{key}_knowledge", ()))
