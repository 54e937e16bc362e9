"""Saving notes and session zero, without ever writing over what somebody else has just saved."""

from hashlib import blake2s

from django.db import transaction

from palantir.campaigns import live
from palantir.campaigns.locking import lock_as, lock_as_gm
from palantir.campaigns.memory.models import AvoidedTheme, Note, NotePicture, SessionZero
from palantir.campaigns.models import Seat
from palantir.rules import limits
from palantir.rules.names import folded
from palantir.rules.refusal import Refusal


class Conflict(Exception):
    def __init__(self, theirs: Note | SessionZero) -> None:
        super().__init__(theirs)
        self.theirs = theirs


def _revise(text: Note | SessionZero, *, replaces: str, key: str) -> None:
    """A form sent twice replaces its own revision."""
    if text.revision not in (replaces, key):
        raise Conflict(text)
    text.revision = key


@transaction.atomic
def save_note(
    *,
    by: Seat,
    note_id: str | None,
    replaces: str,
    key: str,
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
    note = writable.filter(revision=key).first() or writable.filter(id=note_id or "").first()
    if note is None:
        if notes.count() >= limits.NOTES:
            raise Refusal("too_many", most=limits.NOTES)
        note = Note(campaign_id=by.campaign_id, revision=key)
    _revise(note, replaces=replaces, key=key)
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
def save_session_zero(*, by: Seat, replaces: str, key: str, **texts: str) -> None:
    page, _ = SessionZero.objects.get_or_create(campaign=lock_as_gm(by))
    _revise(page, replaces=replaces, key=key)
    SessionZero.objects.filter(pk=page.pk).update(revision=key, **texts)


@transaction.atomic
def avoid(*, by: Seat, text: str) -> None:
    themes = AvoidedTheme.objects.filter(campaign_id=lock_as(by).campaign_id)
    listed = [folded(theme.text) for theme in themes]
    if len(listed) >= limits.NOTES:
        raise Refusal("too_many", most=limits.NOTES)
    if folded(text) not in listed:
        AvoidedTheme.objects.create(campaign_id=by.campaign_id, text=text)
