from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.utils.translation import gettext_lazy as _

from palantir.accounts.models import User
from palantir.rules.limits import LINE_LENGTH
from palantir.rules.names import folded
from palantir.web.fields import VERBATIM, NameField

USERNAME_TAKEN = _("Someone already has this username. Choose another, or sign in if it is you.")


def username_field() -> NameField:
    widget = forms.TextInput({"autocomplete": "username", **VERBATIM})
    return NameField(label=_("Username"), widget=widget)


def password_field(label: Any, *, autocomplete: str, help_text: Any = "") -> forms.CharField:
    # The field is not refilled after an error, so that no password ends up in a page.
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(
        label=label, help_text=help_text, strip=False, max_length=LINE_LENGTH, widget=widget
    )


class NewPasswordForm(forms.Form):
    password = password_field(
        _("New password"),
        autocomplete="new-password",
        help_text=_("At least 8 characters. Keep it safe: there is no e-mail to reset it."),
    )

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password)
        return password


class SignUpForm(NewPasswordForm):
    field_order = ("username", "password")

    username = username_field()

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if not folded(username):
            raise forms.ValidationError(_("Use at least one letter or digit."))
        # An emoji folds to its whole name, and an index has room for only so much.
        if len(folded(username)) > LINE_LENGTH:
            raise forms.ValidationError(_("This username is too long."))
        if User.objects.filter(folded_username=folded(username)).exists():
            raise forms.ValidationError(USERNAME_TAKEN)
        return username


class CurrentPasswordForm(forms.Form):
    current = password_field(_("Current password"), autocomplete="current-password")

    def __init__(self, data: Any, *, user: User) -> None:
        super().__init__(data)
        self.user = user

    def clean_current(self) -> None:
        if not self.user.check_password(self.cleaned_data["current"]):
            raise forms.ValidationError(_("This is not your current password."))


class ChangePasswordForm(CurrentPasswordForm, NewPasswordForm):
    field_order = ("current", "password")


class FarewellForm(CurrentPasswordForm):
    sure = forms.BooleanField(label=_("I understand that nothing can bring it back."))

    def __init__(self, data: Any, *, user: User) -> None:
        super().__init__(data, user=user)
        if user.is_guest:
            del self.fields["current"]


class SignInForm(AuthenticationForm):
    username = username_field()
    password = password_field(_("Password"), autocomplete="current-password")

    def get_invalid_login_error(self) -> forms.ValidationError:
        return forms.ValidationError({"password": _("This username and password do not match.")})
