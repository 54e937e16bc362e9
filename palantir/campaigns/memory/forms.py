from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from palantir.campaigns import pictures
from palantir.campaigns.ids import new_id
from palantir.rules import limits
from palantir.rules.refusal import Refusal
from palantir.web.fields import NO_SUGGESTIONS, NameField, ProseField
from palantir.wording.wording import SHARED

PICTURE_SIDE = 1600


class Overwriting(forms.Form):
    """Names the revision that it replaces. Its own key becomes the next one."""

    replaces = forms.SlugField(required=False, max_length=64, widget=forms.HiddenInput)
    key = forms.SlugField(initial=new_id, max_length=24, widget=forms.HiddenInput)

    def replace_instead(self, revision: str) -> None:
        """After a conflict has been shown, sending the form again is a decision to overwrite."""
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["replaces"] = revision  # type: ignore[index]


class NoteForm(Overwriting):
    title = NameField(label=_("Title"), widget=forms.TextInput(NO_SUGGESTIONS))
    text = ProseField(
        _("Text"), limits.NOTE_LENGTH, rows=12, help_text=_("Markdown: # heading, **bold**, - list")
    )
    private = forms.BooleanField(required=False)
    picture = forms.FileField(
        label=_("Picture"), required=False, widget=forms.FileInput({"accept": "image/*"})
    )
    without_picture = forms.BooleanField(required=False)

    def clean_picture(self) -> bytes | None:
        upload: UploadedFile | None = self.cleaned_data["picture"]
        if upload is None:
            return None
        try:
            image = pictures.decoded(upload.read(limits.PORTRAIT_BYTES + 1), side=PICTURE_SIDE)
        except Refusal as refusal:
            raise forms.ValidationError(SHARED.why(refusal)) from None
        return pictures.webp(image, quality=80)


class SessionZeroForm(Overwriting):
    setting = ProseField(
        _("Setting"), limits.NOTE_LENGTH, rows=4, help_text=_("Where and when does the story go?")
    )
    tone = ProseField(
        _("Tone"),
        limits.NOTE_LENGTH,
        rows=3,
        help_text=_("Heroic, grim, mysterious, light-hearted?"),
    )
    agreements = ProseField(
        _("What we agree on"),
        limits.NOTE_LENGTH,
        rows=4,
        help_text=_("Quarrels between heroes, death, absences, how to call a pause."),
    )


class ThemeForm(forms.Form):
    text = NameField(label=_("A theme to avoid"), widget=forms.TextInput(NO_SUGGESTIONS))
