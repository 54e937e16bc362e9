from django.db import models
from django.db.models import Q
from django.urls import reverse

from palantir.campaigns.ids import Identified, Ordered
from palantir.campaigns.models import Campaign, Seat
from palantir.rules.limits import NAME_LENGTH


class Note(Identified):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField()  # Markdown
    private = models.BooleanField()  # the GMs', and whoever they show it to
    revision = models.CharField(max_length=64)  # the key of the form that last saved it
    # A digest of the picture, if any. It is part of the address, which browsers can keep for ever.
    picture_version = models.CharField(max_length=16, default="")

    def get_absolute_url(self) -> str:
        return reverse("note", args=[self.campaign_id, self.id])

    @classmethod
    def open_to(cls, seat: Seat) -> models.QuerySet["Note"]:
        notes = Note.objects.filter(campaign_id=seat.campaign_id)
        shown = Handout.objects.filter(Q(seat=seat) | Q(seat=None)).values("note")
        return notes if seat.is_gm else notes.filter(Q(private=False) | Q(id__in=shown))

    def editable_by(self, seat: Seat) -> bool:
        return seat.is_gm or not self.private


class NotePicture(models.Model):
    note = models.OneToOneField(Note, models.CASCADE, primary_key=True, related_name="picture")
    data = models.BinaryField()


class Handout(Ordered):
    """A note shown to one seat. With no seat: to the table screen, and so open to everyone."""

    note = models.ForeignKey(Note, models.CASCADE, related_name="handouts")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    on_screen = models.BooleanField(default=True)

    class Meta(Ordered.Meta):
        constraints = (
            models.UniqueConstraint(
                name="shown_once", fields=("note", "seat"), nulls_distinct=False
            ),
        )


class SessionZero(models.Model):
    """A campaign may have no row yet."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    setting = models.TextField(default="")
    tone = models.TextField(default="")
    agreements = models.TextField(default="")
    revision = models.CharField(max_length=64, default="")


class AvoidedTheme(Identified):
    """It has no author, no date and no order of arrival, so that nobody can tell whose it is."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    text = models.CharField(max_length=NAME_LENGTH)
