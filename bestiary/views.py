from dataclasses import replace
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from bestiary import entries, keeping
from bestiary.filters import FilterForm
from bestiary.games import CREATURES
from palantir.campaigns import drafts, taps
from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.models import Seat
from palantir.campaigns.problems import said
from palantir.campaigns.revisions import Conflict, Revision
from palantir.rules import limits
from palantir.rules.refusal import Refusal
from palantir.wording.wording import local


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def bestiary(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A POST adds a creature on the fly."""
    seat = gm_seat_at(request, campaign_id)
    maker = CREATURES[seat.campaign.game].on_the_fly
    quick = maker.form(request.POST or None, auto_id="quick_%s") if maker else None
    if maker and quick and quick.is_valid():
        try:
            creature = maker.make(**quick.cleaned_data)
            return _save(request, seat, creature, Revision(taps.key_in(request.POST)))
        except Refusal as refusal:
            quick.add_error(None, said(refusal, seat.campaign.game))
    every = entries.open_to(seat).values()
    filters = FilterForm(request.GET, among=every)
    filters.full_clean()
    found = entries.search(every, **filters.cleaned_data)
    context = {"seat": seat, "tab": "bestiary", "filters": filters, "found": found, "quick": quick}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if quick and quick.errors else HTTPStatus.OK
    return render(request, "bestiary/bestiary.html", context, status=status)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, campaign_id: str, creature_id: str = "") -> HttpResponse:
    """With no id, a new creature, or a copy of the entry named by `?copy=`."""
    seat = gm_seat_at(request, campaign_id)
    kind, every = CREATURES[seat.campaign.game], entries.open_to(seat)
    own = None if creature_id in entries.built_in(seat.campaign.game) else every.get(creature_id)
    if creature_id and not own and request.method != "POST":
        raise Http404
    copied = every.get(request.GET.get("copy", ""))
    first = own.creature if own else _copy_of(copied) if copied else kind.blank
    form = kind.form(request.POST or None, creature=first, revision=own.revision if own else "")
    context: dict[str, object] = {
        "seat": seat,
        "tab": "bestiary",
        "kind": kind,
        "form": form,
        "own": own,
    }
    if drafts.is_sent(request) and form.is_valid():
        try:
            return _save(request, seat, form.creature(), form.sent_revision, creature_id)
        except Refusal as refusal:
            context["trouble"] = {"form": said(refusal, seat.campaign.game)}
        except Conflict as conflict:
            form.let_overwrite(conflict.theirs)
            context["theirs"] = entries.entry_of(conflict.theirs)
    return drafts.show(request, "bestiary/editor.html", context)


def _copy_of(original: entries.Entry) -> Any:
    name = gettext("{name} (copy)").format(name=local(original.creature.name))
    return replace(original.creature, name=name[: limits.NAME_LENGTH])


def _save(
    request: HttpRequest, seat: Seat, creature: Any, revision: Revision, creature_id: str = ""
) -> HttpResponse:
    row = keeping.save(seat=seat, creature=creature, revision=revision, creature_id=creature_id)
    messages.success(request, gettext("“{name}” is in your bestiary.").format(name=row.name))
    return drafts.done(request, "bestiary", seat.campaign_id)


@require_POST
def delete(request: HttpRequest, campaign_id: str, creature_id: str) -> HttpResponse:
    keeping.delete(seat=gm_seat_at(request, campaign_id), creature_id=creature_id)
    messages.success(request, gettext("The creature is deleted. Encounters that use it keep it."))
    return redirect("bestiary", campaign_id)
