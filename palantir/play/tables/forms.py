"""Writing a table, and importing some: first a file or a paste, then what to do with each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from palantir.campaigns.drafts import DraftForm
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign
from palantir.campaigns.tables import files, shelf
from palantir.campaigns.tables.keeping import Arrival
from palantir.rules import limits
from palantir.rules.names import folded, spellings
from palantir.rules.refusal import Refusal
from palantir.rules.tables import editing, writing
from palantir.rules.tables.built_in import built_in
from palantir.rules.tables.reading import read_text
from palantir.rules.tables.table import RandomTable
from palantir.web.fields import NO_SUGGESTIONS, VERBATIM, NameField
from palantir.web.files import Upload
from palantir.wording.tables import WORDING, why_not
from palantir.wording.wording import local

T = TypeVar("T")

PREVIEWED_ROWS = 100


def _or_error(read: Callable[[], T]) -> T:
    try:
        return read()
    except Refusal as refusal:
        raise forms.ValidationError(why_not(refusal)) from None


def _title_field() -> NameField:
    return NameField(label=_("Title"), widget=forms.TextInput(NO_SUGGESTIONS))


def _stands_for_field(campaign: Campaign) -> forms.ChoiceField:
    given = [(key, local(table.title)) for key, table in built_in(campaign.game).items()]
    return forms.ChoiceField(
        label=_("Stands in for"),
        help_text=_("It is then rolled wherever that built-in table would be."),
        choices=[("", gettext("No other table")), *given],
        required=False,
    )


class RowsField(forms.CharField):
    def __init__(self, example: Any, **options: Any) -> None:
        box = forms.Textarea({"rows": 12, "placeholder": example})
        # Blank lines at the top count, or a message would name the wrong row.
        super().__init__(strip=False, widget=box, **options)

    def validate(self, value: str) -> None:
        super().validate(value.strip())
        _or_error(partial(files.require_light, len(value.encode())))


class TableForm(DraftForm):
    title = _title_field()
    rows = RowsField(
        _("A wrecked cart\nA pedlar, lost\n2d4 wolves | Thin, and patient"),
        label=_("Rows"),
        help_text=_("One on each line. In full: 1–2 | result | details | item; item"),
    )
    dice = forms.CharField(
        label=_("Dice"),
        help_text=_("Such as 2d6. Left blank, they follow from the rows."),
        required=False,
        max_length=20,
        widget=forms.TextInput(NO_SUGGESTIONS | VERBATIM),
    )
    source = forms.CharField(
        label=_("Source or note"),
        required=False,
        max_length=limits.LINE_LENGTH,
        widget=forms.TextInput(NO_SUGGESTIONS),
    )

    def __init__(self, data: QueryDict | None, campaign: Campaign, initial: dict[str, str]) -> None:
        super().__init__(data, initial=initial)
        self.fields["stands_for"] = _stands_for_field(campaign)

    @staticmethod
    def showing(table: RandomTable) -> dict[str, str]:
        return {
            "title": str(table.title),
            "rows": editing.as_lines(table),
            "dice": editing.dice_to_declare(table),
            "source": table.source,
        }

    def clean(self) -> None:
        if self.errors:
            return
        typed = {name: self.cleaned_data[name] for name in ("title", "dice", "source")}
        try:
            self.table = editing.from_lines(self.cleaned_data["rows"], **typed)
        except Refusal as refusal:
            self.add_error(refusal.field or "rows", why_not(refusal, naming=False))


class SourceForm(forms.Form):
    text = RowsField(
        _("Weather (1d6)\n\n1–3. Fair\n4–5. Rain\n6. Storm — The fords are flooded"),
        label=_("Paste a table"),
        required=False,
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("Text, Markdown, CSV, .xlsx, .ods, or JSON from Foundry or Palantír’s site."),
        required=False,
        widget=Upload(limits.FILE_BYTES, "tables_too_heavy", accept="", says=WORDING).widget,
    )

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if file and text.strip():
            return self.add_error("text", gettext("Paste a table or choose a file, not both."))
        try:
            untitled = gettext("Untitled table")
            self.tables = (
                files.read_file(file, file.name) if file else read_text(text, untitled=untitled)
            )
        except Refusal as refusal:
            self.add_error("file" if file else "text", why_not(refusal))


@dataclass(frozen=True)
class Found:
    """One table of a preview, for a template."""

    table: RandomTable
    fields: dict[str, forms.BoundField]

    @property
    def shown(self) -> Sequence[object]:
        return self.table.entries[:PREVIEWED_ROWS]

    @property
    def unshown(self) -> int:
        return len(self.table.entries[PREVIEWED_ROWS:])


class PreviewForm(forms.Form):
    """Carries the tables that were read, so that the server keeps nothing in between."""

    key = forms.SlugField(initial=new_id, max_length=24, widget=forms.HiddenInput)

    def __init__(
        self, data: QueryDict | None, campaign: Campaign, tables: Sequence[RandomTable]
    ) -> None:
        super().__init__(data)
        self.tables, self.carried = tables, writing.as_json(tables)
        own = {folded(str(spine.title)): spine for spine in shelf.search(campaign, "")[0]}
        roles = {
            spelling: key
            for key, given in built_in(campaign.game).items()
            for spelling in spellings(given.title)
        }
        self.namesakes = [own.pop(folded(str(table.title)), None) for table in tables]
        for at, (table, namesake) in enumerate(zip(tables, self.namesakes, strict=True)):
            role = namesake.role if namesake else roles.pop(folded(str(table.title)), "")
            self.fields[f"wanted{at}"] = forms.BooleanField(required=False, initial=True)
            self.fields[f"title{at}"] = _title_field()
            self.fields[f"stands_for{at}"] = _stands_for_field(campaign)
            self.initial.update({f"title{at}": table.title, f"stands_for{at}": role})
            if namesake:
                self.fields[f"over{at}"] = forms.BooleanField(required=False)

    @property
    def found(self) -> list[Found]:
        names = ("wanted", "title", "stands_for", "over")
        return [
            Found(table, {n: self[f"{n}{at}"] for n in names if f"{n}{at}" in self.fields})
            for at, table in enumerate(self.tables)
        ]

    def clean(self) -> None:
        if self.errors:
            return
        typed = self.cleaned_data
        self.arrivals: list[Arrival] = []
        for at, (table, namesake) in enumerate(zip(self.tables, self.namesakes, strict=True)):
            if not typed[f"wanted{at}"]:
                continue
            role = typed[f"stands_for{at}"]
            if role and any(each.stands_for == role for each in self.arrivals):
                self.add_error(f"stands_for{at}", _("Another of these tables stands in for it."))
            over = namesake.key if namesake and typed[f"over{at}"] else ""
            self.arrivals.append(Arrival(table.titled(typed[f"title{at}"]), role, over))
        if not self.arrivals:
            raise forms.ValidationError(_("Tick at least one table."))
