from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from palantir.accounts import guests
from palantir.accounts.credentials import add_credentials
from palantir.accounts.forms import USERNAME_TAKEN, ChangePasswordForm, SignInForm, SignUpForm
from palantir.accounts.merging import absorb_guest
from palantir.accounts.models import User
from palantir.rules.refusal import Refusal
from palantir.web.requests import local_address, submitted


def _onward(request: HttpRequest) -> HttpResponse:
    return HttpResponseRedirect(local_address(request, request.GET.get("next")) or "/")


@never_cache
@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, submitted(request))
    if not form.is_valid():
        return render(request, "accounts/sign_in.html", {"form": form})
    user = form.get_user()
    assert isinstance(user, User)
    if isinstance(request.user, User) and request.user.is_guest:
        absorb_guest(guest=request.user, account=user)
    guests.sign_in(request, user)
    return _onward(request)


@never_cache
@sensitive_post_parameters()
def account(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User) and not request.user.is_guest:
        return _change_password(request, request.user)
    return _sign_up(request)


def _sign_up(request: HttpRequest) -> HttpResponse:
    form = SignUpForm(submitted(request))
    if form.is_valid():
        try:
            user = add_credentials(guest=guests.ensure_user(request), **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(refusal.field, USERNAME_TAKEN)
        else:
            _stay_signed_in(request, user)
            messages.success(request, _("Your account is ready. You can sign in on any device."))
            return _onward(request)
    return render(request, "accounts/sign_up.html", {"form": form})


def _change_password(request: HttpRequest, user: User) -> HttpResponse:
    form = ChangePasswordForm(submitted(request), user=user)
    if not form.is_valid():
        return render(request, "accounts/account.html", {"form": form})
    user.set_password(form.cleaned_data["password"])
    user.save(update_fields=["password"])
    _stay_signed_in(request, user)
    messages.success(request, _("Your password is changed, and your other devices are signed out."))
    return redirect("account")


def _stay_signed_in(request: HttpRequest, user: User) -> None:
    request.user = user
    auth.update_session_auth_hash(request, user)


@never_cache
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" or not request.user.is_authenticated:
        auth.logout(request)
        return redirect("/")
    return render(request, "accounts/sign_out.html")
