import re

from django import forms
from django.utils.translation import gettext_lazy as _

from palantir.campaigns.games import GAMES
from palantir.campaigns.ids import new_id
from palantir.web.fields import NameField


class NewCampaignForm(forms.Form):
    name = NameField(
        label=_("Campaign name"), widget=forms.TextInput({"autofocus": True, "autocomplete": "off"})
    )
    gm_name = NameField(
        label=_("Your name"),
        help_text=_("As your players know you."),
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )
    key = forms.SlugField(initial=new_id, required=False, max_length=64, widget=forms.HiddenInput)
    game = forms.ChoiceField(choices=lambda: [(key, key) for key in GAMES], required=False)

    def clean_game(self) -> str:
        return self.cleaned_data["game"] or next(iter(GAMES))


class RecoveryForm(forms.Form):
    link = forms.CharField(
        label=_("Recovery link"),
        help_text=_("Paste it as you saved it, even if the server’s address has changed since."),
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off", "inputmode": "url"}),
    )

    def clean_link(self) -> str:
        """Only its token is kept."""
        if found := re.search(r"/recover/([a-z0-9]+)", self.cleaned_data["link"]):
            return found[1]
        raise forms.ValidationError(_("This is not a recovery link, which contains /recover/."))


class CampaignNameForm(forms.Form):
    name = NameField(label=_("Campaign name"), widget=forms.TextInput({"autocomplete": "off"}))


class OwnNameForm(forms.Form):
    name = NameField(
        label=_("Your name"),
        help_text=_("Your own, not your hero’s."),
        widget=forms.TextInput({"autocomplete": "nickname", "enterkeyhint": "go"}),
    )


class SeatNameForm(forms.Form):
    name = NameField(label=_("Name"), widget=forms.TextInput({"autocomplete": "off"}))
