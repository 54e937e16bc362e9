"""Downloading and deleting one's own data."""

from contextlib import suppress
from tempfile import TemporaryFile

from django.contrib import auth, messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from palantir.accounts.forms import FarewellForm
from palantir.accounts.models import User
from palantir.play.keeping import erasing, personal
from palantir.rules.refusal import Refusal
from palantir.web.requests import submitted


def _person(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


@never_cache
@sensitive_post_parameters()
def your_data(request: HttpRequest) -> HttpResponse:
    user = _person(request)
    form = FarewellForm(submitted(request), user=user)
    if form.is_valid():
        with suppress(Refusal):  # the page then names the campaigns that are in the way
            erasing.erase(user=user)
            auth.logout(request)
            messages.success(request, _("Your data is deleted."))
            return redirect("/")
    context = {"form": form, "depending": erasing.depending_on(user)}
    return render(request, "keeping/your_data.html", context)


@never_cache
@require_safe
def download(request: HttpRequest) -> FileResponse:
    user = _person(request)
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    personal.write(user=user, file=file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="compagnon.zip")
