"""Importing tables: first a file or a paste, then a preview of what to do with each."""

from http import HTTPStatus

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.models import Seat
from palantir.campaigns.tables import keeping
from palantir.play.tables.forms import PreviewForm, SourceForm
from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading import read_text
from palantir.web.requests import submitted
from palantir.wording.tables import why_not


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


def _show(request: HttpRequest, template: str, seat: Seat, form: Form) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    context = {"seat": seat, "tab": "tables", "form": form}
    return render(request, f"tables/{template}.html", context, status=status)
