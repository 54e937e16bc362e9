"""Making a hero of 2d6 Adventures: in one tap, from paper, and step by step."""

from dataclasses import replace
from http import HTTPStatus

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from characters.creation.paper import transcribe
from characters.creation.workshop import Workshop
from characters.games import Story
from characters.kids import store
from characters.kids.layout import ring_around
from characters.kids.paper_form import PaperForm
from characters.kids.steps import STEPS, Step
from palantir.campaigns import acts
from palantir.campaigns.models import Campaign
from palantir.rules.kids.creation import rolling
from palantir.rules.kids.creation.draft import Draft, hero_from
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.table import Table
from palantir.web.requests import submitted

ORDER = list(STEPS)


def _table(campaign: Campaign | None) -> Table:
    return store.load(campaign) if campaign else Table()


def _first_unfinished(draft: Draft) -> str | None:
    return next((name for name, step in STEPS.items() if not step.done(draft)), None)


def roll(campaign: Campaign | None, level: int) -> tuple[Hero, Story]:
    return rolling.hero(acts.SYSTEM_DICE, _table(campaign), level), {}


def from_paper(workshop: Workshop) -> HttpResponse:
    form = PaperForm(workshop, _table(workshop.campaign))
    return transcribe(workshop, form, "characters/kids/paper.html")


def next_step(workshop: Workshop) -> str:
    return _first_unfinished(workshop.draft) or ORDER[-1]


def step(workshop: Workshop, name: str) -> HttpResponse:
    if name not in STEPS:
        raise Http404
    draft = workshop.draft
    form = STEPS[name](submitted(workshop.request), draft, _table(workshop.campaign))
    if form.is_valid():
        draft = workshop.revise(form.applied)
        if elsewhere := _follow_button(workshop, name, draft, form):
            return elsewhere
    context = {
        "stage": name,
        "heading": form.heading,
        "trail": [
            {"stage": each, "heading": kind.heading, "done": kind.done(draft)}
            for each, kind in STEPS.items()
        ],
        "previous": ORDER[ORDER.index(name) - 1] if name != ORDER[0] else None,
        "form": form,
        "draft": draft,
        "ring": ring_around(draft.school),
        **form.shown(draft),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return workshop.show(f"characters/kids/steps/{name}.html", context, status)


def _follow_button(workshop: Workshop, name: str, draft: Draft, form: Step) -> HttpResponse | None:
    """Where the button that was pressed leads. A choice saves itself with no button, and stays."""
    match workshop.request.POST.get("do", "").split():
        case ["go", other] if other in STEPS:
            name = other
        case ["throw"]:
            workshop.revise(lambda old: old.with_faces(rolling.throw(acts.SYSTEM_DICE)))
        case ["train"]:
            workshop.revise(lambda old: rolling.trained(acts.SYSTEM_DICE, old))
        case ["christen"]:
            chosen = rolling.name(acts.SYSTEM_DICE, form.table)
            workshop.revise(lambda old: replace(old, name=chosen))
        case ["next"] if not form.done(draft):
            form.add_error(None, form.unfinished)
            return None
        case ["next"] if name != ORDER[-1]:
            name = ORDER[ORDER.index(name) + 1]
        case ["next"] if unfinished := _first_unfinished(draft):
            name = unfinished
        case ["next"]:
            character = workshop.admit(hero_from(draft, form.table, workshop.level or 1))
            workshop.discard()
            return redirect(character)
        case _:
            return None
    return redirect(workshop.url("hero_step", name, level=workshop.level))
