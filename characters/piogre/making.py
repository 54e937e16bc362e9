"""Making a PIOGRE hero: in one tap, and step by step."""

from dataclasses import replace
from http import HTTPStatus

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from characters.creation.workshop import Workshop
from characters.games import Story
from characters.piogre.steps import HEADINGS, StepForm
from characters.piogre.store import OPTIONS
from palantir.campaigns import acts
from palantir.campaigns.models import Campaign
from palantir.rules.piogre import book, creation, traits
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.creation import Draft, Roller, Stage
from palantir.rules.piogre.terms import CHARACTERISTIC_POINTS
from palantir.web.requests import submitted
from palantir.wording.piogre import WORDING


def _roller(campaign: Campaign | None) -> Roller:
    names = list(campaign.characters.values_list("name", flat=True)) if campaign else []
    return Roller(acts.SYSTEM_DICE, OPTIONS.read(campaign.options if campaign else {}), names)


def roll(campaign: Campaign | None, level: int) -> tuple[Hero, Story]:
    roller = _roller(campaign)
    return creation.hero_from(roller.the_rest(Draft(level=level)), roller.options), {}


def next_step(workshop: Workshop) -> str:
    unfinished = creation.unfinished(workshop.draft, _roller(workshop.campaign).options)
    return next(iter(unfinished), Stage.NAME)


def step(workshop: Workshop, name: str) -> HttpResponse:
    if name not in list(Stage):
        raise Http404
    stage, roller, draft = Stage(name), _roller(workshop.campaign), workshop.draft
    if stage not in creation.stages(roller.options):  # its module has just been switched off
        return redirect(workshop.url("hero_step", next_step(workshop)))
    form = StepForm(submitted(workshop.request), stage, draft, roller.options)
    if form.is_valid():
        level = workshop.level or draft.level
        draft = workshop.revise(lambda old: replace(form.applied(old), level=level))
        if elsewhere := _follow_button(workshop, roller, stage, draft, form):
            return elsewhere
    return _show(workshop, roller, stage, draft, form)


def _follow_button(
    workshop: Workshop, roller: Roller, stage: Stage, draft: Draft, form: StepForm
) -> HttpResponse | None:
    """A choice saves itself with no button, and stays on its page."""
    stages, options = creation.stages(roller.options), roller.options
    button, _, other = workshop.request.POST.get("do", "").partition(" ")
    if button == "roll":
        workshop.revise(lambda old: roller.again(old, stage))
        return redirect(workshop.url("hero_step", stage, rolled=1))
    if button == "rest":
        workshop.revise(roller.the_rest)
        return redirect(workshop.url("hero_step", Stage.NAME))
    if button == "go" and other in stages:
        return redirect(workshop.url("hero_step", other))
    if button != "next":
        return None
    if flaw := creation.flaw(draft, stage, options):
        form.add_error(flaw.field, WORDING.refusal(flaw.reason, {}))
        return None
    if ahead := stages[stages.index(stage) + 1 :] or creation.unfinished(draft, options):
        return redirect(workshop.url("hero_step", ahead[0]))
    character = workshop.admit(creation.hero_from(draft, options))
    workshop.discard()
    return redirect(character)


def _show(
    workshop: Workshop, roller: Roller, stage: Stage, draft: Draft, form: StepForm
) -> HttpResponse:
    options = roller.options
    stages, unfinished = creation.stages(options), creation.unfinished(draft, options)
    trail = [
        {
            "stage": each,
            "heading": {"title": HEADINGS[each].title, "number": each != Stage.NAME and number},
            "done": each not in unfinished and (each is not Stage.SPECIES or draft.species),
            "missing": each in unfinished,
        }
        for number, each in enumerate(stages, 1)
    ]
    context = {
        "stage": stage,
        "heading": HEADINGS[stage],
        "trail": trail,
        "previous": dict(zip(stages[1:], stages, strict=False)).get(stage),
        "rolled": "rolled" in workshop.request.GET,
        "form": form,
        "draft": draft,
        "newcomer": creation.hero_from(draft, options),
        "skills": sorted(options.skills.values(), key=lambda skill: skill.base),
        "ideas": book.DOMAINS.get(draft.skill, ()) if stage is Stage.SKILL else book.LORE,
        "named": traits.NAMED,
        "splits": [(n, CHARACTERISTIC_POINTS - n) for n in range(CHARACTERISTIC_POINTS, -1, -1)],
        "species": book.SPECIES,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return workshop.show(f"characters/piogre/steps/{stage}.html", context, status)
