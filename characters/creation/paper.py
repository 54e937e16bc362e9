"""The one page that takes a hero from paper, in any game. It is kept as it is typed."""

from http import HTTPStatus
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from characters.creation.workshop import Workshop
from characters.games import Story
from palantir.campaigns.problems import said
from palantir.rules.refusal import Refusal
from palantir.web.requests import submitted

LIST_LENGTH = 20_000


class Transcript(forms.Form):
    """What is typed so far. Only what could not be stored is an error."""

    def __init__(self, workshop: Workshop) -> None:
        self.sent: MultiValueDict[str, str]
        self.sent = submitted(workshop.request) or MultiValueDict(workshop.paper)
        super().__init__(self.sent)
        self.final = "do" in workshop.request.POST

    @property
    def hero(self) -> Any:
        """As far as it can be read: a field in error counts as blank."""
        raise NotImplementedError

    @property
    def story(self) -> Story:
        return {}

    @property
    def typed(self) -> dict[str, list[str]]:
        """Mistakes included, as the database can hold it."""
        return {
            name: [value.replace("\0", "")[: 2 * LIST_LENGTH] for value in self.sent.getlist(name)]
            for name in self.fields
        }


def transcribe(workshop: Workshop, form: Transcript, template: str) -> HttpResponse:
    """The template extends `characters/creation/paper.html`."""
    hero = form.hero
    if form.final and form.is_valid():
        try:
            character = workshop.admit(hero, form.story)
            workshop.keep_paper({})
            if workshop.request.POST["do"] == "another":
                messages.success(workshop.request, _("%(name)s is ready.") % {"name": hero.name})
                return redirect(workshop.url("paper_hero"))
            return redirect(character)
        except Refusal as refusal:
            messages.error(workshop.request, said(refusal, workshop.game))
    if workshop.request.POST:
        workshop.keep_paper(form.typed)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.final else HTTPStatus.OK
    return workshop.show(template, {"form": form, "newcomer": hero}, status)
