"""Exporting, importing and deleting a campaign."""

from hashlib import file_digest
from http import HTTPStatus
from tempfile import TemporaryFile
from typing import Any

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from palantir.accounts.guests import ensure_user
from palantir.campaigns import deleting, taps
from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.models import Seat
from palantir.campaigns.problems import Problem, explained
from palantir.play.keeping.files import importing, reading, writing
from palantir.rules import limits
from palantir.rules.refusal import Refusal


@never_cache
@require_safe
def keep(request: HttpRequest, campaign_id: str) -> HttpResponse:
    context = {"seat": gm_seat_at(request, campaign_id), "tab": "more"}
    return render(request, "keeping/campaign.html", context)


@never_cache
@require_safe
def export(request: HttpRequest, campaign_id: str) -> FileResponse | HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    if writing.write(seat, file) > limits.CAMPAIGN_BYTES:
        file.close()
        advice = _("Remove some pictures, or ask whoever runs this server for a backup.")
        messages.error(request, f"{reading.too_heavy().sentence} {advice}")
        return redirect("keep_campaign", campaign_id)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=writing.file_name(seat.campaign.name))


@require_POST
def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    deleting.delete(by=gm_seat_at(request, campaign_id))
    return redirect("deleted")


@never_cache
def import_(request: HttpRequest) -> HttpResponse:
    problem, status = "", HTTPStatus.OK
    if request.method == "POST":
        try:
            with explained(None):
                return _welcome(request, _imported(request))
        except Problem as refused:
            problem, status = refused.sentence, HTTPStatus.UNPROCESSABLE_ENTITY
    upload = {"most": limits.CAMPAIGN_BYTES, "too_heavy": reading.too_heavy().sentence}
    context = {"problem": problem, "upload": upload}
    return render(request, "keeping/import.html", context, status=status)


def _imported(request: HttpRequest) -> Seat:
    upload: Any = request.FILES.get("file")
    if upload is None:
        raise Refusal("no_file")
    # Another file sent from the same page is another campaign.
    key = taps.key_in(request.POST) + file_digest(upload.file, "sha256").hexdigest()
    file = reading.CampaignFile(upload.file)
    return importing.import_campaign(file=file, key=key, importer=lambda: ensure_user(request))


def _welcome(request: HttpRequest, seat: Seat) -> HttpResponse:
    if seat.campaign.is_solo:
        return redirect(seat.campaign)
    news = _(
        "The campaign is here. Send the new invitation: "
        "each player chooses “I already have a seat”, and finds their heroes."
    )
    messages.success(request, news)
    return redirect("seats", seat.campaign_id)
