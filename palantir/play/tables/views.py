"""Writing, importing, exporting and deleting tables."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from palantir.campaigns import drafts
from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.revisions import Conflict
from palantir.campaigns.tables import keeping, shelf
from palantir.play.tables.forms import PreviewForm, SourceForm, TableForm
from palantir.rules.refusal import Refusal
from palantir.rules.tables import writing
from palantir.rules.tables.reading import read_text
from palantir.rules.tables.table import RandomTable
from palantir.web.files import download, stem
from palantir.web.requests import submitted
from palantir.wording.tables import why_not


def _show(request: HttpRequest, template: str, seat: Seat, form: Form) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    context = {"seat": seat, "tab": "tables", "form": form}
    return render(request, f"tables/{template}.html", context, status=status)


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


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def bring_in(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    if "carried" in request.POST:
        return _confirm(request, seat)
    form = SourceForm(submitted(request), request.FILES or None)
    if form.is_valid():
        return _show(request, "preview", seat, PreviewForm(None, seat.campaign, form.tables))
    return _show(request, "import", seat, form)


def _confirm(request: HttpRequest, seat: Seat) -> HttpResponse:
    try:
        tables = read_text(request.POST["carried"], untitled="")
    except Refusal:
        messages.error(request, why_not(Refusal("stale_page")))
        return redirect("import_tables", seat.campaign_id)
    form = PreviewForm(request.POST, seat.campaign, tables)
    if form.is_valid():
        try:
            keeping.bring_in(by=seat, arrivals=form.arrivals, key=form.cleaned_data["key"])
        except Refusal as refusal:
            form.add_error(None, why_not(refusal))
        else:
            count = len(form.arrivals)
            done = ngettext("{count} table is imported.", "{count} tables are imported.", count)
            messages.success(request, done.format(count=count))
            return redirect("tables", seat.campaign_id)
    return _show(request, "preview", seat, form)


@require_POST
def delete(request: HttpRequest, campaign_id: str, table_id: str) -> HttpResponse:
    keeping.delete(by=gm_seat_at(request, campaign_id), table_id=table_id)
    messages.success(request, gettext("The table is deleted."))
    return redirect("tables", campaign_id)


def _asked(request: HttpRequest, campaign_id: str, table_id: str) -> RandomTable:
    table, _ = shelf.opened(gm_seat_at(request, campaign_id).campaign, table_id)
    return table.spoken(get_language())


@never_cache
@require_safe
def export_json(request: HttpRequest, campaign_id: str, table_id: str) -> HttpResponse:
    table = _asked(request, campaign_id, table_id)
    return download(writing.as_json([table]), stem(str(table.title), "table") + ".json")


@never_cache
@require_safe
def export_csv(request: HttpRequest, campaign_id: str, table_id: str) -> HttpResponse:
    table = _asked(request, campaign_id, table_id)
    text = writing.as_csv(table, writing.COLUMNS[get_language()])
    return download(text, stem(str(table.title), "table") + ".csv", "text/csv")


@never_cache
@require_safe
def export_all(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat_at(request, campaign_id).campaign
    text = writing.as_json(row.table for row in campaign.random_tables.order_by("title", "id"))
    return download(text, stem(f"tables {campaign.name}", "tables") + ".json")
