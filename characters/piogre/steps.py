"""One form for each step, whose fields are named as the draft's. Half-made choices are taken."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from characters.fields import StoryField, name_field
from characters.games import Line
from palantir.rules.names import alike
from palantir.rules.piogre import traits
from palantir.rules.piogre.book import DOMAINS, SPECIES
from palantir.rules.piogre.creation.draft import INBORN, OWN_SPECIES, Draft, Stage
from palantir.rules.piogre.creation.random_tables import Tables, kit_of, words_of
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.terms import CHARACTERISTIC_POINTS, Intention
from palantir.rules.piogre.traits import Kind
from palantir.wording.piogre.terms import TERMS
from palantir.wording.wording import local

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Heading(NamedTuple):
    picture: str
    title: "StrOrPromise"
    hint: "StrOrPromise"


HEADINGS = {
    Stage.SKILL: Heading(
        "swords",
        _("Skill"),
        _(
            "Choose one: it adds 1 to your main die. Untrained, a specialist’s skill has a "
            "disadvantage, and an initiate’s cannot be tried."
        ),
    ),
    Stage.INSTINCT: Heading(
        "zap",
        TERMS["instinct"],
        _("An intention makes a test 1 harder. This one is free, once a test."),
    ),
    Stage.CHARACTERISTICS: Heading(
        "brain",
        _("Body and mind"),
        _("They are your action points. Body also lets you bear wounds."),
    ),
    Stage.TRAIT: Heading("sparkles", _("Trait"), _("Choose one thing that sets you apart.")),
    Stage.SPECIES: Heading(
        "paw-print", TERMS["species"], _("Only if you want one, and the GM agrees.")
    ),
    Stage.NAME: Heading("user", _("Name"), _("One last thing, and the hero is ready.")),
}


def _one_of(values: Iterable[Any], coerce: Any = str, empty: Any = None) -> forms.Field:
    choices = [(value, value) for value in values]
    return forms.TypedChoiceField(choices=choices, coerce=coerce, empty_value=empty, required=False)


def _fields(stage: Stage, options: Options, tables: Tables) -> dict[str, forms.Field]:
    match stage:
        case Stage.SKILL:
            return {"skill": _one_of(options.skills, empty=""), "domain": name_field(_("Domain"))}
        case Stage.INSTINCT:
            return {"instinct": _one_of(Intention, Intention)}
        case Stage.CHARACTERISTICS:
            return {"body": _one_of(range(CHARACTERISTIC_POINTS, -1, -1), int)}
        case Stage.TRAIT:
            kinds = traits.offered(traits.AT_CREATION, options.rules)
            return {"kind": _one_of(kinds, Kind), "subject": name_field(_("In a few words"))}
        case Stage.SPECIES:
            inborn = [(kind, kind) for kind in INBORN]
            return {
                "species": _one_of((*SPECIES, OWN_SPECIES), empty=""),
                "species_name": name_field(_("Name of the species")),
                "inborn": forms.TypedMultipleChoiceField(
                    choices=inborn, coerce=Kind, required=False
                ),
            }
        case Stage.NAME:
            past = Line(_("Past"), [row.name for row in tables["pasts"].entries])
            return {"name": name_field(_("Name")), "past": StoryField(past)}


class StepForm(forms.Form):
    def __init__(
        self, data: QueryDict | None, stage: Stage, draft: Draft, options: Options, tables: Tables
    ) -> None:
        super().__init__(data)
        self.tables, self.fields = tables, _fields(stage, options, tables)
        self.initial = _shown(draft, self.fields)

    def applied(self, draft: Draft) -> Draft:
        """One of the suggestions is kept as it is, to be read in anyone's language."""
        typed = dict(self.cleaned_data)
        if "inborn" in typed:
            typed["inborn"] = tuple(typed["inborn"])
        for name in {"domain", "subject"} & set(typed):
            known = (*DOMAINS.get(typed.get("skill", ""), ()), *words_of(self.tables["knowledge"]))
            typed[name] = next((idea for idea in known if alike(idea, typed[name])), typed[name])
        if "past" in typed and typed["past"] != draft.past:
            rows = (row for row in self.tables["pasts"].entries if row.name == typed["past"])
            typed["kit"] = next(map(kit_of, rows), ())
        return replace(draft, **typed)


def _shown(draft: Draft, names: Iterable[str]) -> dict[str, Any]:
    values = {name: getattr(draft, name) for name in names}
    return {k: local(value) if isinstance(value, dict) else value for k, value in values.items()}
