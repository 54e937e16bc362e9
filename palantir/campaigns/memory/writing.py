"""Saving notes and session zero, without ever writing over what somebody else has just saved."""

from hashlib import blake2s

from django.db import transaction

from palantir.campaigns import live
from palantir.campaigns.locking import lock_as, lock_as_gm
from palantir.campaigns.memory.models import AvoidedTheme, Note, NotePicture, SessionZero
from palantir.campaigns.models import Seat
from palantir.campaigns.revisions import Revision
from palantir.rules import limits
from palantir.rules.names import folded
from palantir.rules.refusal import Refusal


@transaction.atomic
def save_note(
    *,
    by: Seat,
    note_id: str | None,
    revision: Revision,
    title: str,
    text: str,
    private: bool,
    picture: bytes | None,
    without_picture: bool,
) -> Note:
    """A note that has been deleted or hidden under its writer is saved as a new one."""
    by = lock_as(by)
    notes = Note.objects.filter(campaign_id=by.campaign_id)
    writable = notes if by.is_gm else notes.filter(private=False)
    sent_before = writable.filter(revision=revision.key).first()
    note = sent_before or writable.filter(id=note_id or "").first()
    if note is None:
        if notes.count() >= limits.NOTES:
            raise Refusal("too_many", most=limits.NOTES)
        note = Note(campaign_id=by.campaign_id)
    revision.stamp(note)
    note.title, note.text, note.private = title, text, private and by.is_gm
    if picture or without_picture:
        note.picture_version = blake2s(picture, digest_size=8).hexdigest() if picture else ""
        NotePicture.objects.filter(note_id=note.id).delete()
    note.save()
    if picture:
        NotePicture.objects.create(note=note, data=picture)
    ping_readers(note)
    return note


@transaction.atomic
def delete_note(*, by: Seat, note: Note) -> None:
    lock_as_gm(by)
    ping_readers(note)
    note.delete()


def ping_readers(note: Note) -> None:
    for seat_id in note.handouts.filter(on_screen=True).values_list("seat", flat=True):
        live.ping(note.campaign_id, players=seat_id is None, seat_id=seat_id)


@transaction.atomic
def save_session_zero(*, by: Seat, revision: Revision, **texts: str) -> None:
    page, _ = SessionZero.objects.get_or_create(campaign=lock_as_gm(by))
    revision.stamp(page)
    SessionZero.objects.filter(pk=page.pk).update(revision=page.revision, **texts)


@transaction.atomic
def avoid(*, by: Seat, text: str) -> None:
    themes = AvoidedTheme.objects.filter(campaign_id=lock_as(by).campaign_id)
    listed = [folded(theme.text) for theme in themes]
    if len(listed) >= limits.NOTES:
        raise Refusal("too_many", most=limits.NOTES)
    if folded(text) not in listed:
        AvoidedTheme.objects.create(campaign_id=by.campaign_id, text=text)
