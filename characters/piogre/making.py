"""Making a PIOGRE hero: in one tap, step by step, and from paper."""

from dataclasses import replace
from http import HTTPStatus

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from characters.creation.paper import transcribe
from characters.creation.workshop import Workshop
from characters.games import Story
from characters.piogre.paper_form import PaperForm
from characters.piogre.steps import HEADINGS, StepForm
from characters.piogre.store import options_at
from palantir.campaigns import acts
from palantir.campaigns.models import Campaign
from palantir.campaigns.tables import shelf
from palantir.rules.piogre import book, traits
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.creation import draft as creation
from palantir.rules.piogre.creation.draft import Draft, Stage
from palantir.rules.piogre.creation.random_tables import TABLES, words_of
from palantir.rules.piogre.creation.rolling import Roller
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.terms import CHARACTERISTIC_POINTS
from palantir.web.requests import submitted
from palantir.wording.piogre import WORDING


def _roller(campaign: Campaign | None) -> Roller:
    names = list(campaign.characters.values_list("name", flat=True)) if campaign else []
    tables = {**TABLES, **shelf.stand_ins(campaign)}
    return Roller(acts.SYSTEM_DICE, options_at(campaign), names, tables)


def _finished(draft: Draft, options: Options) -> tuple[Hero, Story]:
    return creation.hero_from(draft, options), {"past": draft.past}


def roll(campaign: Campaign | None, level: int) -> tuple[Hero, Story]:
    roller = _roller(campaign)
    return _finished(roller.the_rest(Draft(level=level)), roller.options)


def next_step(workshop: Workshop) -> str:
    unfinished = creation.unfinished(workshop.draft, options_at(workshop.campaign))
    return next(iter(unfinished), Stage.NAME)


def step(workshop: Workshop, name: str) -> HttpResponse:
    if name not in list(Stage):
        raise Http404
    stage, roller, draft = Stage(name), _roller(workshop.campaign), workshop.draft
    if stage not in creation.stages(roller.options):  # its module has just been switched off
        return redirect(workshop.url("hero_step", next_step(workshop)))
    form = StepForm(submitted(workshop.request), stage, draft, roller.options, roller.tables)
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
        form.add_error(flaw.field, WORDING.why(flaw))
        return None
    if ahead := stages[stages.index(stage) + 1 :] or creation.unfinished(draft, options):
        return redirect(workshop.url("hero_step", ahead[0]))
    character = workshop.admit(*_finished(draft, options))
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
            "heading": HEADINGS[each],
            "done": each not in unfinished and (each is not Stage.SPECIES or draft.species),
            "missing": each in unfinished,
        }
        for each in stages
    ]
    knowledge = words_of(roller.tables["knowledge"]) if draft.kind is traits.Kind.KNOWLEDGE else []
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
        "ideas": book.DOMAINS.get(draft.skill, ()) if stage is Stage.SKILL else knowledge,
        "named": traits.NAMED,
        "splits": [(n, CHARACTERISTIC_POINTS - n) for n in range(CHARACTERISTIC_POINTS, -1, -1)],
        "species": book.SPECIES,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return workshop.show(f"characters/piogre/steps/{stage}.html", context, status)


def from_paper(workshop: Workshop) -> HttpResponse:
    form = PaperForm(workshop, options_at(workshop.campaign))
    return transcribe(workshop, form, "characters/piogre/paper.html")
