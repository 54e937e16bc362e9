from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from palantir.rules.limits import NAME_LENGTH
from palantir.rules.names import folded


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_username=folded(username or ""))


class User(AbstractBaseUser):
    """A person. A guest has no username, and is known only by their browser's cookie."""

    username = models.CharField(max_length=NAME_LENGTH, unique=True, null=True)
    folded_username = models.TextField(unique=True, null=True, editable=False)
    # A digest of the form that made this guest: sent twice, it still makes one person.
    first_form = models.CharField(max_length=64, unique=True, null=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.username or f"guest {self.pk}"

    def save(self, *arguments: Any, **options: Any) -> None:
        self.folded_username = None if self.username is None else folded(self.username)
        super().save(*arguments, **options)

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def is_regular(self) -> bool:
        """Whether closing sign-ups leaves this person free to start things."""
        return not self.is_guest or self.seats.filter(campaign__kind="group").exists()


class RateWindow(models.Model):
    """How often someone has used a route since their allowance was last renewed."""

    key = models.TextField(primary_key=True)
    hits = models.PositiveIntegerField()
    ends_at = models.FloatField()  # Unix time
