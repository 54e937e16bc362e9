"""Giving a guest a username and a password."""

from django.db import IntegrityError, transaction

from palantir.accounts.models import User
from palantir.rules.refusal import Refusal


def add_credentials(*, guest: User, username: str, password: str) -> User:
    """Returns a fresh copy of the user, so that a refusal leaves `guest` as it was."""
    try:
        with transaction.atomic():
            user = User.objects.select_for_update(no_key=True).get(pk=guest.pk)
            user.username = username
            user.set_password(password)
            user.save()
    except IntegrityError:
        raise Refusal("username_taken", field="username") from None
    return user
