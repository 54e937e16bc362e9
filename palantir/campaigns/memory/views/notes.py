from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from palantir.campaigns import drafts
from palantir.campaigns.access import gm_seat_at, seat_at, table_at
from palantir.campaigns.memory import handouts, writing
from palantir.campaigns.memory.forms import NoteForm
from palantir.campaigns.memory.models import Handout, Note, NotePicture
from palantir.campaigns.models import Seat
from palantir.campaigns.revisions import Conflict
from palantir.rules.names import folded, matches
from palantir.rules.refusal import Refusal
from palantir.web.files import lasting_picture
from palantir.web.requests import local_address, submitted
from palantir.wording.wording import SHARED


def _note(seat: Seat, note_id: str) -> Note:
    return get_object_or_404(Note.open_to(seat), id=note_id)


@never_cache
@require_safe
def notes(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, query = seat_at(request, campaign_id), request.GET.get("q", "")
    found = [n for n in Note.open_to(seat) if not query or matches(query, n.title, n.text)]
    found.sort(key=lambda note: folded(note.title))
    context = {
        "seat": seat,
        "query": query,
        "shared": [note for note in found if not note.private],
        "private": [note for note in found if note.private],
    }
    return render(request, "memory/notes.html", context)


@never_cache
@require_safe
def read(request: HttpRequest, campaign_id: str, note_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    note = _note(seat, note_id)
    context = {"seat": seat, "note": note, "editable": note.editable_by(seat)}
    if seat.is_gm:
        context["players"] = seat.campaign.seats.filter(is_gm=False)
        context["shown_to"] = set(note.handouts.values_list("seat", flat=True))
    return render(request, "memory/note.html", context)


@never_cache
def write(request: HttpRequest, campaign_id: str, note_id: str | None = None) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    note = Note.open_to(seat).filter(id=note_id or "").first()
    if note_id and request.method != "POST" and not (note and note.editable_by(seat)):
        raise Http404
    initial = vars(note) if note else {"private": seat.is_gm}
    form = NoteForm(submitted(request), request.FILES or None, initial=initial)
    back = note.get_absolute_url() if note else reverse("notes", args=[campaign_id])
    context: dict[str, Any] = {"seat": seat, "form": form, "note": note, "back": back}
    if drafts.is_sent(request) and form.is_valid():
        try:
            typed = form.cleaned_data | {"revision": form.sent_revision}
            saved = writing.save_note(by=seat, note_id=note_id, **typed)
            return drafts.done(request, "note", campaign_id, saved.id)
        except Refusal as refusal:
            context["trouble"] = {"form": SHARED.why(refusal)}
        except Conflict as conflict:
            form.let_overwrite(conflict.theirs)
            context["theirs"] = conflict.theirs
    return drafts.show(request, "memory/write.html", context)


@require_POST
def delete(request: HttpRequest, campaign_id: str, note_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    writing.delete_note(by=seat, note=_note(seat, note_id))
    return redirect("notes", campaign_id)


@require_POST
def show(request: HttpRequest, campaign_id: str, note_id: str, to: str = "") -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    handouts.show(by=seat, note=(note := _note(seat, note_id)), to=to)
    return redirect(note)


@require_POST
def take_back(request: HttpRequest, campaign_id: str, note_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    handouts.take_back(by=seat, note=(note := _note(seat, note_id)))
    return redirect(note)


@require_POST
def put_away(request: HttpRequest, campaign_id: str, note_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    handouts.put_away(seat=seat, note=_note(seat, note_id))
    back = local_address(request, request.POST.get("next"))
    return HttpResponseRedirect(back or seat.campaign.get_absolute_url())


def _picture(note: Note, version: str) -> HttpResponse:
    found = get_object_or_404(NotePicture, note=note, note__picture_version=version)
    return lasting_picture(found.data)


@require_safe
def picture(request: HttpRequest, campaign_id: str, note_id: str, version: str) -> HttpResponse:
    return _picture(_note(seat_at(request, campaign_id), note_id), version)


@require_safe
def table_picture(request: HttpRequest, token: str, note_id: str, version: str) -> HttpResponse:
    shown = get_object_or_404(Handout, note__campaign=table_at(token), note=note_id, seat=None)
    return _picture(shown.note, version)
