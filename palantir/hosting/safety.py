"""Settings that would let strangers in or lock players out stop the server from starting."""

import os
import sys
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from django.contrib.sessions.backends.db import SessionStore
from django.core import signing

from palantir.hosting.database import django_on_its_data
from palantir.hosting.problem import HostingError

SHORTEST_KEY = 32
FEWEST_KEY_CHARACTERS = 8
HOME_DOMAINS = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal")


def check_exposure(public_url: str) -> None:
    address = urlsplit(public_url)
    if address.scheme == "http" and not _is_at_home(address.hostname or ""):
        raise HostingError(
            "Over the internet, plain HTTP shows everyone's cookie and password on the way. "
            "Give --public-url an https:// address, or one on a private network."
        )
    if "*" in os.environ.get("FORWARDED_ALLOW_IPS", ""):
        raise HostingError(
            "With FORWARDED_ALLOW_IPS=*, a visitor can claim any address and escape rate limits. "
            "Set it to the proxy's address or network."
        )


def _is_at_home(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(HOME_DOMAINS)


def check_secret_key(data: Path) -> None:
    key, file = os.environ["PALANTIR_SECRET_KEY"], data / "secret-key"
    if len(key) < SHORTEST_KEY or len(set(key)) < FEWEST_KEY_CHARACTERS:
        raise HostingError(
            f"The secret key is too easy to guess: it needs {SHORTEST_KEY} random characters. "
            "Without PALANTIR_SECRET_KEY, one is generated."
        )
    if sys.platform != "win32" and file.exists() and file.stat().st_mode & 0o007:
        raise HostingError(f"Every user of this machine can read {file}. Run `chmod 600` on it.")


def check_key_fits_sessions() -> None:
    """A second machine with a key of its own would sign out each guest that it served."""
    sessions = SessionStore.get_model_class().objects.order_by("-expire_date")
    for latest in sessions.values_list("session_data", flat=True)[:1]:
        try:
            signing.loads(latest, salt=SessionStore().key_salt)
        except signing.BadSignature:
            raise HostingError(
                "This database was used with another secret key. Copy that secret-key file here, "
                "or set PALANTIR_SECRET_KEY. If it is lost, run `palantir sign-out-everyone`."
            ) from None


def sign_out_everyone() -> None:
    with django_on_its_data():
        SessionStore.get_model_class().objects.all().delete()
    print("Everyone is signed out. `palantir recovery-link` lets a guest GM back in.")
