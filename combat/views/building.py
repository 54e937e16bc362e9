"""The builder, for a new fight, for a prepared one, and for reinforcements."""

from collections.abc import Mapping

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from bestiary import entries
from combat import encounters
from combat.forms import BuilderForm
from combat.games import FIGHTS, unfinished_fight
from combat.plans import Pick, Plan
from palantir.campaigns import acts, drafts, screens, taps
from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.models import Seat
from palantir.campaigns.problems import said
from palantir.campaigns.revisions import Conflict
from palantir.rules import limits
from palantir.rules.refusal import Refusal


class Suggestion(forms.Form):
    count = forms.IntegerField(min_value=1, max_value=limits.COMBATANTS)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def build(request: HttpRequest, campaign_id: str, encounter_id: str = "") -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    encounter = encounters.prepared_at(seat.campaign).filter(id=encounter_id).first()
    if encounter_id and not encounter and request.method != "POST":
        raise Http404
    table, pickable = screens.state_of(seat.campaign), encounters.pickable_by(seat)
    form = BuilderForm(
        request.POST or None,
        game=seat.campaign.game,
        entries=pickable,
        heroes=table.party,
        plan=Plan.of(encounter) if encounter else _suggested(seat, request.GET, pickable),
        revision=encounter.revision if encounter else "",
    )
    context: dict[str, object] = {"encounter": encounter, "fighting": bool(unfinished_fight(table))}
    if drafts.is_sent(request) and form.is_valid():
        try:
            return _keep_or_start(request, seat, form, encounter_id)
        except Refusal as refusal:
            context |= _trouble(seat, refusal)
        except Conflict as conflict:
            form.let_overwrite(conflict.theirs)
            theirs = Plan.of(conflict.theirs)
            options = form.fights.options(initial=dict(theirs.options))
            filled = [(each.label, each.value()) for each in options if each.value()]
            context |= {"theirs": theirs, "their_options": filled}
    return _show(request, "combat/builder.html", seat, form, context | {"tab": "encounters"})


def _suggested(seat: Seat, query: QueryDict, pickable: Mapping[str, entries.Entry]) -> Plan:
    """`?with=wolf&count=3`, and any of the game's options by name. Nonsense is left out."""
    wanted, options = Suggestion(query), FIGHTS[seat.campaign.game].options(query)
    wanted.full_clean()
    options.full_clean()
    entry = pickable.get(query.get("with", ""))
    picks = (Pick(entry, wanted.cleaned_data.get("count", 1)),) if entry else ()
    return Plan(picks, options=options.cleaned_data)


def _keep_or_start(
    request: HttpRequest, seat: Seat, form: BuilderForm, encounter_id: str
) -> HttpResponse:
    plan, revision, do = form.plan, form.sent_revision, request.POST.get("do", "")
    if do in ("start", *form.fights.other_starts):
        encounters.start_as_built(
            seat=seat,
            plan=plan,
            revision=revision,
            encounter_id=encounter_id,
            heroes=form.ticked,
            way="" if do == "start" else do,
        )
        return drafts.done(request, "fight", seat.campaign_id)
    encounters.keep(seat=seat, plan=plan, revision=revision, encounter_id=encounter_id)
    messages.success(request, gettext("“{name}” is kept for later.").format(name=plan.title))
    return drafts.done(request, "encounters", seat.campaign_id)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def reinforce(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    table = screens.state_of(seat.campaign)
    fight = unfinished_fight(table)
    if fight is None and request.method != "POST":
        messages.error(request, said(Refusal("no_fight"), seat.campaign.game))
        return redirect("encounters", campaign_id)
    form = BuilderForm(
        request.POST or None,
        game=seat.campaign.game,
        entries=encounters.pickable_by(seat),
        heroes=[hero for hero in table.party if not fight or hero.id not in fight.heroes],
        plan=Plan(),
    )
    if not form.is_bound:
        form.ticked = []
    context: dict[str, object] = {"tab": "fight"}
    if drafts.is_sent(request) and form.is_valid():
        try:
            order = form.plan.as_reinforcements(form.ticked)
            acts.perform(seat=seat, key=taps.key_in(request.POST), order=order)
            return drafts.done(request, "fight", campaign_id)
        except Refusal as refusal:
            context |= _trouble(seat, refusal)
    return _show(request, "combat/reinforce.html", seat, form, context)


@never_cache
@require_safe
def catalogue(request: HttpRequest, campaign_id: str) -> HttpResponse:
    pickable = encounters.pickable_by(gm_seat_at(request, campaign_id))
    found = entries.search(pickable.values(), words=request.GET.get("q", ""))
    return render(request, "combat/catalogue.html", {"found": found})


def _trouble(seat: Seat, refusal: Refusal) -> dict[str, object]:
    place = refusal.field if refusal.field in ("heroes", "groups") else "form"
    return {"trouble": {place: said(refusal, seat.campaign.game)}}


def _show(
    request: HttpRequest, template: str, seat: Seat, form: BuilderForm, context: dict[str, object]
) -> HttpResponse:
    found = entries.search(form.entries.values())
    return drafts.show(request, template, context | {"seat": seat, "form": form, "found": found})
