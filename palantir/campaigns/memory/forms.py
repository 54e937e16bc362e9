from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from palantir.campaigns import pictures
from palantir.campaigns.drafts import DraftForm
from palantir.rules import limits
from palantir.rules.refusal import Refusal
from palantir.web.fields import NO_SUGGESTIONS, NameField, ProseField
from palantir.wording.wording import SHARED

PICTURE_SIDE = 1600


class NoteForm(DraftForm):
    title = NameField(label=_("Title"), widget=forms.TextInput(NO_SUGGESTIONS))
    text = ProseField(
        _("Text"), limits.NOTE_LENGTH, rows=12, help_text=_("Markdown: # heading, **bold**, - list")
    )
    private = forms.BooleanField(required=False)
    picture = forms.FileField(
        label=_("Picture"),
        help_text=_("Up to 10 MB. Where and when a photo was taken is not kept."),
        required=False,
        widget=pictures.PICTURE.widget,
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


class SessionZeroForm(DraftForm):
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
