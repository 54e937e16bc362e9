"""Writing and deleting a table."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from palantir.campaigns import drafts
from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.models import Campaign
from palantir.campaigns.revisions import Conflict
from palantir.campaigns.tables import keeping, shelf
from palantir.play.tables.forms import TableForm
from palantir.rules.refusal import Refusal
from palantir.web.requests import submitted
from palantir.wording.tables import why_not


def _as_typed(campaign: Campaign, key: str) -> dict[str, str]:
    """Editing a built-in table makes a copy, which stands in for it."""
    table, row = shelf.opened(campaign, key)
    role = {"stands_for": row.stands_for, "revision": row.revision} if row else {"stands_for": key}
    return TableForm.showing(table.spoken(get_language())) | role


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def write(request: HttpRequest, campaign_id: str, table_id: str = "") -> HttpResponse:
    seat, sent = gm_seat_at(request, campaign_id), submitted(request)
    initial = _as_typed(seat.campaign, table_id) if table_id and sent is None else {}
    form = TableForm(sent, seat.campaign, initial)
    context: dict[str, Any] = {"seat": seat, "tab": "tables", "form": form, "table_id": table_id}
    if drafts.is_sent(request) and form.is_valid():
        arrival = keeping.Arrival(form.table, form.cleaned_data["stands_for"], over=table_id)
        try:
            row = keeping.save(by=seat, arrival=arrival, revision=form.sent_revision)
            return drafts.done(request, "random_table", campaign_id, row.id)
        except Refusal as refusal:
            context["trouble"] = {"form": why_not(refusal)}
        except Conflict as conflict:
            form.let_overwrite(conflict.theirs)
            context["theirs"] = TableForm.showing(conflict.theirs.table)
    return drafts.show(request, "tables/write.html", context)


@require_POST
def delete(request: HttpRequest, campaign_id: str, table_id: str) -> HttpResponse:
    keeping.delete(by=gm_seat_at(request, campaign_id), table_id=table_id)
    messages.success(request, gettext("The table is deleted."))
    return redirect("tables", campaign_id)
