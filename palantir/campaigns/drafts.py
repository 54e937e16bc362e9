"""The server's side of `static/js/drafts.js`: long forms whose typing outlives a reload."""

from http import HTTPStatus
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django_htmx.http import HttpResponseClientRedirect

from palantir.campaigns import taps
from palantir.campaigns.revisions import Revision


class DraftForm(forms.Form):
    """Its `revision` is that of the row as the form first showed it."""

    revision = forms.CharField(required=False, widget=forms.HiddenInput)

    @property
    def sent_revision(self) -> Revision:
        return Revision(taps.key_in(self.data), replaces=self.cleaned_data["revision"])

    def let_overwrite(self, theirs: Any) -> None:
        """The writer is about to see what was saved meanwhile. Saving once more replaces it."""
        self.data = dict(self.data.items()) | {"revision": theirs.revision}


def is_sent(request: HttpRequest) -> bool:
    """A draft is posted too, but only to be shown again."""
    return request.method == "POST" and "restore" not in request.POST


def show(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if is_sent(request) else HTTPStatus.OK
    return render(
        request, template, context | {"restored": "restore" in request.POST}, status=status
    )


def done(request: HttpRequest, route: str, *args: str) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponseClientRedirect(resolve_url(route, *args))
    return redirect(route, *args)
