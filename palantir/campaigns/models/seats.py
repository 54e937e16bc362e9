import time
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from palantir.campaigns.ids import Identified
from palantir.compiled import compiled
from palantir.rules.limits import NAME_LENGTH
from palantir.rules.step import Actor

REQUEST_LIFE = timedelta(days=1)


class Campaign(Identified):
    class Kind(models.TextChoices):
        GROUP = "group"
        DEMO = "demo"
        # Holds one hero made alone. Its player runs it, and never sees it as a campaign.
        SOLO = "solo"

    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=20, default="palantir")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.GROUP)
    options = models.JSONField(default=dict)
    # The secret parts of two links that the GM can show again at any time. Null when revoked.
    invitation_token = models.CharField(max_length=32, unique=True, null=True)
    table_token = models.CharField(max_length=32, unique=True, null=True)
    created_at = models.DateTimeField(auto_now_add=True)
    # A deleted campaign answers nobody, and its GMs can bring it back until it is erased.
    deleted_at = models.DateTimeField(null=True)

    @classmethod
    def in_use(cls) -> models.QuerySet["Campaign"]:
        return Campaign.objects.filter(deleted_at=None)

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.id])

    @property
    def is_solo(self) -> bool:
        return self.kind == self.Kind.SOLO


class Seat(Identified):
    """A place at the table. Heroes belong to the seat, so they follow it to a new phone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    is_gm = models.BooleanField(default=False)
    real_dice = models.BooleanField(default=False)
    recovery_digest = models.CharField(max_length=64, unique=True, null=True)
    # For each server process that holds a stream of this seat, the Unix time when its word lapses.
    awake_leases = models.JSONField(default=dict)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("created_at", "id")
        constraints = (models.UniqueConstraint(fields=("campaign", "user"), name="one_seat_each"),)

    @classmethod
    def in_use(cls) -> models.QuerySet["Seat"]:
        return Seat.objects.filter(campaign__deleted_at=None)

    @classmethod
    def with_heroes(cls, campaign_id: str) -> list["Seat"]:
        return list(Seat.objects.filter(campaign_id=campaign_id).prefetch_related("characters"))

    @property
    def actor(self) -> Actor:
        return Actor(self.id, self.is_gm)

    @property
    def awake(self) -> bool:
        """Whether one of this seat's screens is listening for changes."""
        return any(until > time.time() for until in self.awake_leases.values())

    @property
    def hero_names(self) -> list[str]:
        # A game's app points its heroes here: this one knows them only by the relation's name.
        return [hero.name for hero in self.characters.all()]

    @property
    def is_last_gm(self) -> bool:
        others = Seat.objects.filter(campaign_id=self.campaign_id).exclude(id=self.id)
        return self.is_gm and not others.filter(is_gm=True).exists()

    @property
    def needs_recovery_link(self) -> bool:
        """Whether losing one browser's cookie would lock this GM out."""
        return (
            self.is_gm
            and self.recovery_digest is None
            and self.campaign.kind == Campaign.Kind.GROUP
            and self.user.is_guest
        )

    def requests_to_answer(self) -> list["SeatRequest"]:
        if not self.is_gm or self.campaign.is_solo:
            return []
        return [asked for asked in _undeclined(self.campaign_id) if asked.waiting]


class SeatRequest(Identified):
    """Someone on a new phone says that a seat is theirs, and waits for a GM to agree."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="requests")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seat_requests")
    # Shown on both screens, so that the GM can tell two askers of one seat apart.
    number = models.PositiveSmallIntegerField()
    declined = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("created_at", "id")

    @property
    def waiting(self) -> bool:
        return not self.declined and self.created_at > timezone.now() - REQUEST_LIFE

    @classmethod
    def waiting_at(cls, campaign_id: str) -> models.QuerySet["SeatRequest"]:
        return cls.objects.filter(
            seat__campaign_id=campaign_id,
            declined=False,
            created_at__gt=timezone.now() - REQUEST_LIFE,
        )


@compiled
def _undeclined(campaign_id: str) -> models.QuerySet[SeatRequest]:
    asked = SeatRequest.objects.filter(seat__campaign_id=campaign_id, declined=False)
    return asked.select_related("seat")
