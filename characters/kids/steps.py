"""The four pages that make a hero. Each form holds its whole step, so sending it twice is safe."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from palantir.rules.kids.creation.draft import SKILL_LEVELS, THROWN, Draft, first_spell, spells_of
from palantir.rules.kids.schools import School
from palantir.rules.kids.table import Table
from palantir.rules.kids.terms import SKILLS, Characteristic, Skill
from palantir.rules.names import folded
from palantir.web.fields import NameField
from palantir.wording.kids.terms import TERMS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

NO_MAGIC = "none"


@dataclass(frozen=True)
class Heading:
    title: "StrOrPromise"
    picture: str


class Step(forms.Form):
    heading: Heading
    unfinished: "StrOrPromise"  # what is missing, until it is `done`

    def __init__(self, data: QueryDict | None, draft: Draft, table: Table) -> None:
        super().__init__(data)
        self.draft, self.table = draft, table
        self.prepare()

    def prepare(self) -> None:
        """Add the fields that depend on the draft, and give all their first values."""

    @staticmethod
    def done(draft: Draft) -> bool:
        raise NotImplementedError

    def applied(self, draft: Draft) -> Draft:
        raise NotImplementedError

    def shown(self, draft: Draft) -> dict[str, Any]:
        return {}


class DiceStep(Step):
    heading = Heading(_("Your dice"), "dices")
    unfinished = _("Give two dice to each of the three.")

    placed = forms.TypedMultipleChoiceField(
        required=False, coerce=int, choices=[(die, die) for die in range(THROWN)]
    )

    def prepare(self) -> None:
        for die in range(THROWN):
            self.fields[f"face_{die}"] = forms.IntegerField(
                required=False, min_value=1, max_value=6
            )

    @staticmethod
    def done(draft: Draft) -> bool:
        return draft.paired

    def applied(self, draft: Draft) -> Draft:
        faces = [self.cleaned_data[f"face_{die}"] for die in range(THROWN)]
        return draft.with_faces(faces if all(faces) else ()).pairing(self.cleaned_data["placed"])

    def shown(self, draft: Draft) -> dict[str, Any]:
        def die(index: int | None) -> dict[str, int] | None:
            return None if index is None else {"index": index, "face": draft.faces[index]}

        return {
            "real_dice": [self[f"face_{index}"] for index in range(THROWN)],
            "loose": [die(index) for index in draft.kept if index not in draft.places],
            "dropped": [face for i, face in enumerate(draft.faces) if i not in draft.kept],
            "pairs": [
                {
                    "characteristic": each,
                    "dice": [die(index) for index in draft.pair(each)],
                    "score": draft.score(each),
                    "next": each is draft.filling,
                }
                for each in Characteristic
            ],
        }


class SkillsStep(Step):
    heading = Heading(_("Your skills"), "star")
    unfinished = _("Give out all six stars.")

    def prepare(self) -> None:
        for skill in Skill:
            self._add_levels(skill, self.draft.skills.count(skill))
        spoken = [*Counter(self.draft.languages).items(), *[("", 0)] * SKILL_LEVELS]
        for row, (name, levels) in enumerate(spoken[:SKILL_LEVELS]):
            self.fields[f"language_{row}"] = NameField(
                label=_("Language"), required=False, initial=name
            )
            self._add_levels(f"levels_{row}", levels)

    def _add_levels(self, name: str, initial: int) -> None:
        self.fields[name] = forms.IntegerField(required=False, min_value=0, initial=initial or None)

    def clean(self) -> None:
        given = [value for value in self.cleaned_data.values() if isinstance(value, int)]
        if sum(given) > SKILL_LEVELS:
            raise forms.ValidationError(gettext("That is more than six stars. Take some back."))
        for row in range(SKILL_LEVELS):
            name = f"language_{row}"
            if self.cleaned_data.get(f"levels_{row}") and self.cleaned_data.get(name) == "":
                self.add_error(name, gettext("Which language?"))

    @staticmethod
    def done(draft: Draft) -> bool:
        return not draft.levels_left

    def applied(self, draft: Draft) -> Draft:
        given, draft = self.cleaned_data, replace(draft, skills=(), languages=())
        for skill in Skill:
            for _level in range(given[skill] or 0):
                draft = draft.training(skill)
        for row in range(SKILL_LEVELS):
            for _level in range(given[f"levels_{row}"] or 0):
                draft = draft.speaking(given[f"language_{row}"])
        return draft

    def shown(self, draft: Draft) -> dict[str, Any]:
        rows = [(self[f"language_{row}"], self[f"levels_{row}"]) for row in range(SKILL_LEVELS)]
        used = [place for place, row in enumerate(rows, 1) if any(each.value() for each in row)]
        return {
            "columns": [
                (base, [(s, self[s], draft.score(base) + draft.skills.count(s)) for s in skills])
                for base, skills in SKILLS.items()
            ],
            "languages": rows[: max(used, default=0) + 1],
        }


class SchoolStep(Step):
    heading = Heading(_("Your magic"), "wand-sparkles")
    unfinished = _("Tap a school on the ring.")

    school = forms.ChoiceField(required=False, choices=[(s, s) for s in (*School, NO_MAGIC)])
    spell = forms.CharField(required=False)

    @staticmethod
    def done(draft: Draft) -> bool:
        return bool(draft.school or draft.no_magic)

    def applied(self, draft: Draft) -> Draft:
        school = self.cleaned_data["school"]
        if school in ("", NO_MAGIC):
            return draft.choosing(None) if school else draft
        wished = replace(draft, school=School(school), spell=self.cleaned_data["spell"])
        return draft.choosing(first_spell(wished, self.table))

    def shown(self, draft: Draft) -> dict[str, Any]:
        return {
            "spells": spells_of(self.table, draft.school) if draft.school else [],
            "first_spell": first_spell(draft, self.table),
        }


class NameStep(Step):
    heading = Heading(_("Your name"), "user")
    unfinished = _("Every hero needs a name.")

    name = NameField(label=_("Name"), required=False)
    native_tongue = NameField(
        label=TERMS["native_tongue"], required=False, help_text=_("You can leave this empty.")
    )

    def prepare(self) -> None:
        self.initial = {"name": self.draft.name, "native_tongue": self.draft.native_tongue}

    def clean_native_tongue(self) -> str:
        tongue: str = self.cleaned_data["native_tongue"]
        if folded(tongue) in map(folded, self.draft.languages):
            raise forms.ValidationError(
                gettext("You gave stars to this one, as a foreign language.")
            )
        return tongue

    @staticmethod
    def done(draft: Draft) -> bool:
        return bool(draft.name)

    def applied(self, draft: Draft) -> Draft:
        return replace(draft, **self.cleaned_data)


STEPS: dict[str, type[Step]] = {
    "dice": DiceStep,
    "skills": SkillsStep,
    "school": SchoolStep,
    "name": NameStep,
}
