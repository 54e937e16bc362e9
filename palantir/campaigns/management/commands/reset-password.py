"""With no e-mail, a forgotten password is the host's to replace."""

from argparse import ArgumentParser
from textwrap import wrap
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from palantir.accounts.forms import SignUpForm
from palantir.accounts.models import User
from palantir.campaigns import live
from palantir.campaigns.tokens import new_token
from palantir.rules.names import folded


class Command(BaseCommand):
    help = "Print a new password for an account, and sign it out everywhere."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--new", action="store_true", help="make the account")

    def handle(self, *args: Any, username: str, new: bool, **options: Any) -> None:
        password = "-".join(wrap(new_token()[:16], 4))
        user = _newcomer(username, password) if new else _known(username)
        user.set_password(password)
        user.save()
        for campaign_id in user.seats.values_list("campaign_id", flat=True):
            live.recheck(campaign_id)
        self.stdout.write(f"Password: {password}")
        self.stdout.write("They can change it at /account once signed in.")


def _newcomer(username: str, password: str) -> User:
    form = SignUpForm({"username": username, "password": password})
    if not form.is_valid():
        raise CommandError(form.errors["username"][0])
    return User(username=form.cleaned_data["username"])


def _known(username: str) -> User:
    user = User.objects.filter(folded_username=folded(username)).first()
    if user is None:
        raise CommandError(
            "No account has this username. --new makes one; a guest GM needs `recovery-link`."
        )
    return user
