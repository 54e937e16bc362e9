"""The server's side of `static/js/drafts.js`: long forms whose typing outlives a reload."""

from http import HTTPStatus

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django_htmx.http import HttpResponseClientRedirect

from bestiary.revisions import Revision
from palantir.campaigns import taps


def is_sent(request: HttpRequest) -> bool:
    """A draft is posted too, but only to be shown again."""
    return request.method == "POST" and "restore" not in request.POST


def revision_of(form: BaseForm, request: HttpRequest) -> Revision:
    return Revision(taps.key_in(request.POST), replaces=form.cleaned_data["revision"])


def let_overwrite(form: BaseForm, revision: str) -> None:
    """The GM is about to see what was saved meanwhile. Saving once more replaces it."""
    form.data = dict(form.data.items()) | {"revision": revision}


def show(request: HttpRequest, template: str, context: dict[str, object]) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if is_sent(request) else HTTPStatus.OK
    return render(
        request, template, context | {"restored": "restore" in request.POST}, status=status
    )


def done(request: HttpRequest, route: str, *args: str) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponseClientRedirect(resolve_url(route, *args))
    return redirect(route, *args)
