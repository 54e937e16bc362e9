"""Making a Palantír hero: in one tap, step by step, and from paper."""

from dataclasses import asdict, replace
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from characters.creation.paper import transcribe
from characters.creation.workshop import Workshop
from characters.games import Story
from characters.palantir.fields import origins_at
from characters.palantir.paper_form import PaperForm
from characters.palantir.steps import FORMS, StepForm
from characters.palantir.store import house_at
from characters.palantir.wording import HEADINGS, worded
from palantir.campaigns import acts
from palantir.campaigns.models import Campaign
from palantir.rules.palantir.creation.draft import Draft, Stage
from palantir.rules.palantir.creation.flaws import Flaw, advice
from palantir.rules.palantir.creation.origins import BOOK_PASTS
from palantir.rules.palantir.creation.rolling import Roller
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.table import Options
from palantir.web.requests import submitted

STAGES = list(Stage)


def _options(campaign: Campaign | None) -> Options:
    return house_at(campaign.id if campaign else None)[0]


def _roller(campaign: Campaign | None) -> Roller:
    names = list(campaign.characters.values_list("name", flat=True)) if campaign else []
    return Roller(acts.SYSTEM_DICE, _options(campaign).starting_purse, names, origins_at(campaign))


def roll(campaign: Campaign | None, level: int) -> tuple[Hero, Story]:
    """Above level 1, the hero has the XP, and takes each level on their sheet."""
    roller = _roller(campaign)
    draft = roller.the_rest(Draft(level=level))
    return roller.hero(draft), asdict(draft.story)


def next_step(workshop: Workshop) -> str:
    return _roller(workshop.campaign).review(workshop.draft).first_flawed or Stage.NAME


def step(workshop: Workshop, name: str) -> HttpResponse:
    if name not in STAGES:
        raise Http404
    stage, draft, level = Stage(name), workshop.draft, workshop.level
    shown = replace(draft, level=level or draft.level)
    roller = _roller(workshop.campaign)
    form = FORMS[stage](submitted(workshop.request), shown, workshop, roller.origins)
    if form.is_valid():
        draft = workshop.revise(lambda old: form.applied(replace(old, level=level or old.level)))
        if elsewhere := _follow_button(workshop, roller, stage, draft, form):
            return elsewhere
    return _show_step(workshop, roller, stage, draft, form)


def _follow_button(
    workshop: Workshop, roller: Roller, stage: Stage, draft: Draft, form: StepForm
) -> HttpResponse | None:
    """Where the button that was pressed leads. Typing saves itself with no button, and stays."""
    request = workshop.request
    match request.POST.get("do", "").split():
        case ["go", other] if other in STAGES:
            stage = Stage(other)
        case ["roll"]:
            if workshop.revise(lambda old: roller.again(old, stage)) == draft:
                messages.info(request, _("Nothing changed. What you wrote is never rolled over."))
            return redirect(workshop.url("hero_step", stage, rolled=1))
        case ["roll", "0" | "1" as slot, table] if table in BOOK_PASTS:
            workshop.revise(lambda old: roller.background(old, int(slot), table))
        case ["roll", "0" | "1" as slot, "house"]:
            if workshop.revise(lambda old: roller.house_background(old, int(slot))) == draft:
                messages.info(request, _("This table has no other background of its own."))
        case ["buy", ware]:
            workshop.revise(lambda old: old if ware in old.basket else roller.buy(old, ware))
        case ["rest"]:
            workshop.revise(roller.the_rest)
            stage = Stage.NAME
        case ["next"]:
            for flaw in roller.review(draft).flaws(stage):
                form.add_error(flaw.about or None, worded(flaw))
            if form.errors:
                return None
            if stage is Stage.NAME:
                return _finish(workshop, roller, draft, form)
            stage = STAGES[STAGES.index(stage) + 1]
        case _:
            return None
    return redirect(workshop.url("hero_step", stage))


def _finish(
    workshop: Workshop, roller: Roller, draft: Draft, form: StepForm
) -> HttpResponse | None:
    if roller.review(draft).first_flawed:
        form.add_error(None, _("Some steps are not finished. Go back to them, or roll the rest."))
        return None
    character = workshop.admit(roller.hero(draft), asdict(draft.story), draft.bonds)
    workshop.discard()
    return redirect(character)


def _advised(roller: Roller, draft: Draft, flaw: Flaw) -> dict[str, object]:
    """With the ware that would mend it, if the hero can afford to."""
    can_buy = roller.buy(draft, flaw.remedy) != draft
    ware = roller.origins.house.catalogue[flaw.remedy] if can_buy else None
    return {"words": worded(flaw), "key": flaw.remedy, "ware": ware}


def _show_step(
    workshop: Workshop, roller: Roller, stage: Stage, draft: Draft, form: StepForm
) -> HttpResponse:
    review, hero = roller.review(draft), roller.hero(draft)
    trail = [
        {
            "stage": each,
            "heading": HEADINGS[each],
            "flaws": [worded(flaw) for flaw in review.flaws(each)],
            "done": review.settled(each),
        }
        for each in Stage
    ]
    context = {
        "stage": stage,
        "heading": HEADINGS[stage],
        "trail": trail,
        "previous": STAGES[STAGES.index(stage) - 1] if stage is not STAGES[0] else None,
        "form": form,
        "rolled": "rolled" in workshop.request.GET,
        "draft": draft,
        "newcomer": hero,
        "coins_left": roller.purse - draft.cost(roller.origins.house),
        "advice": [_advised(roller, draft, flaw) for flaw in advice(hero)],
        "shows_chances": not _options(workshop.campaign).hide_chances,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return workshop.show(f"characters/palantir/steps/{stage}.html", context, status)


def from_paper(workshop: Workshop) -> HttpResponse:
    form = PaperForm(workshop, origins_at(workshop.campaign))
    return transcribe(workshop, form, "characters/palantir/paper.html")
