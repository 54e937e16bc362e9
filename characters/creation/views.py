"""The three ways to a new hero: one tap, step by step, and from paper."""

from dataclasses import replace
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from characters.creation.paper_form import PaperForm
from characters.creation.steps import FORMS, StepForm
from characters.creation.wording import HEADINGS, worded
from characters.creation.workshop import Workshop
from palantir.accounts.views import submitted
from palantir.rules.palantir import creation, paper
from palantir.rules.palantir.creation import Draft, Stage
from palantir.rules.palantir.hero import TOP_LEVEL
from palantir.rules.refusal import Refusal
from palantir.wording.palantir import WORDING

STAGES = list(Stage)
LEVELS = {str(level): level for level in range(1, TOP_LEVEL + 1)}


def _level(query: QueryDict) -> int | None:
    return LEVELS.get(query.get("level", ""))


def _explain(request: HttpRequest, refusal: Refusal) -> None:
    messages.error(request, WORDING.refusal(refusal.reason, refusal.details))


@never_cache
def start(request: HttpRequest, campaign_id: str | None = None) -> HttpResponse:
    workshop = Workshop.at(request, campaign_id)
    if request.method == "POST":
        workshop.revise(lambda _: Draft())
        return redirect(request.get_full_path())
    draft = workshop.draft
    stage = creation.first_flawed(draft, purse=workshop.roller.purse) or Stage.NAME
    context = {
        "level": _level(request.GET),
        "begun": draft != Draft(),
        "draft": draft,
        "step_url": workshop.url("hero_step", stage),
        "roll_url": workshop.url("roll_hero"),
        "paper_url": workshop.url("paper_hero"),
    }
    return workshop.show("start", context)


@require_POST
def roll(request: HttpRequest, campaign_id: str | None = None) -> HttpResponse:
    workshop = Workshop.at(request, campaign_id)
    try:
        level = LEVELS.get(request.POST.get("level") or "1")
        if level is None:
            raise Refusal("out_of_range", least=1, most=TOP_LEVEL)
        draft = workshop.roller.the_rest(Draft(level=level))
        hero = creation.hero_from(draft, id="new", purse=workshop.roller.purse)
        return redirect(workshop.admit(hero, draft.story))
    except Refusal as refusal:
        _explain(request, refusal)
        return redirect(workshop.url("new_hero"))


@never_cache
def step(request: HttpRequest, name: str, campaign_id: str | None = None) -> HttpResponse:
    workshop = Workshop.at(request, campaign_id)
    if name not in STAGES:
        raise Http404
    stage, draft, level = Stage(name), workshop.draft, _level(request.GET)
    if made := workshop.already_made():
        return redirect(made)
    form = FORMS[stage](submitted(request), replace(draft, level=level or draft.level), workshop)
    if form.is_valid():
        draft = workshop.revise(lambda old: form.applied(replace(old, level=level or old.level)))
        if elsewhere := _follow_button(workshop, stage, draft, form):
            return elsewhere
    return _show_step(workshop, stage, draft, form)


def _follow_button(
    workshop: Workshop, stage: Stage, draft: Draft, form: StepForm
) -> HttpResponse | None:
    """Where the button that was pressed leads. Typing saves itself with no button, and stays."""
    request, roller = workshop.request, workshop.roller
    match request.POST.get("do", "").split():
        case ["go", other] if other in STAGES:
            stage = Stage(other)
        case ["roll"]:
            if workshop.revise(lambda old: roller.again(old, stage)) == draft:
                messages.info(request, _("Nothing changed. What you wrote is never rolled over."))
        case ["roll", "0" | "1" as slot, table] if table in creation.PAST_TABLES:
            workshop.revise(lambda old: roller.background(old, int(slot), table))
        case ["rest"]:
            workshop.revise(roller.the_rest)
            stage = Stage.NAME
        case ["next"]:
            for flaw in creation.flaws(draft, stage, purse=roller.purse):
                form.add_error(flaw.about or None, worded(flaw))
            if form.errors:
                return None
            if stage is Stage.NAME:
                return _finish(workshop, draft, form)
            stage = STAGES[STAGES.index(stage) + 1]
        case _:
            return None
    return redirect(workshop.url("hero_step", stage))


def _finish(workshop: Workshop, draft: Draft, form: StepForm) -> HttpResponse | None:
    purse = workshop.roller.purse
    if creation.first_flawed(draft, purse=purse):
        form.add_error(None, _("Some steps are not finished. Go back to them, or roll the rest."))
        return None
    try:
        hero = creation.hero_from(draft, id="new", purse=purse)
        character = workshop.admit(hero, draft.story, draft.bonds)
    except Refusal as refusal:
        _explain(workshop.request, refusal)
        return None
    workshop.revise(lambda _: Draft())
    return redirect(character)


def _show_step(workshop: Workshop, stage: Stage, draft: Draft, form: StepForm) -> HttpResponse:
    purse = workshop.roller.purse
    hero = creation.hero_from(draft, id="new", purse=purse)
    trail = [
        {
            "stage": each,
            "heading": HEADINGS[each],
            "flaws": [worded(flaw) for flaw in creation.flaws(draft, each, purse=purse)],
            "done": creation.settled(draft, each, purse=purse),
        }
        for each in Stage
    ]
    context = {
        "stage": stage,
        "heading": HEADINGS[stage],
        "trail": trail,
        "previous": STAGES[STAGES.index(stage) - 1] if stage is not STAGES[0] else None,
        "form": form,
        "draft": draft,
        "newcomer": hero,
        "coins_left": purse - draft.cost,
        "advice": [worded(flaw) for flaw in creation.advice(hero)],
        "shows_chances": workshop.shows_chances,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return workshop.show(f"steps/{stage}", context, status)


@never_cache
def from_paper(request: HttpRequest, campaign_id: str | None = None) -> HttpResponse:
    workshop = Workshop.at(request, campaign_id)
    if made := workshop.already_made():
        return redirect(made)
    final = "do" in request.POST
    form = PaperForm(submitted(request) or MultiValueDict(workshop.paper), final=final)
    hero = paper.hero_from(form.sheet, id="new")
    if final and form.is_valid():
        try:
            character = workshop.admit(hero, form.story)
            workshop.keep_paper({})
            return redirect(character)
        except Refusal as refusal:
            _explain(request, refusal)
    if request.POST:
        workshop.keep_paper(form.typed)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if final else HTTPStatus.OK
    return workshop.show("paper", {"form": form, "newcomer": hero}, status)
