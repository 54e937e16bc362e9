"""How often a route may be used.

An address may be a whole club, so its allowances are wide. The narrow ones are a person's.
"""

import ipaddress
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from limits import RateLimitItemPerMinute
from limits.strategies import FixedWindowRateLimiter

from palantir.accounts.rates.storage import PostgresStorage
from palantir.rules.limits import NAME_LENGTH
from palantir.rules.names import folded

LIMITER = FixedWindowRateLimiter(PostgresStorage())


def address(request: HttpRequest) -> str:
    """Behind a proxy that it trusts, uvicorn has already put the client's address here."""
    try:
        client = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(client, ipaddress.IPv4Address):
        return str(client)
    # One IPv6 subscriber has a whole /64 to pick from.
    return str(client.ipv4_mapped or int(client) >> 64)


def person(request: HttpRequest) -> str | None:
    return str(request.user.pk) if request.user.is_authenticated else None


def username(request: HttpRequest) -> str:
    return folded(" ".join(request.POST.get("username", "").split())[:NAME_LENGTH])


def username_at_address(request: HttpRequest) -> str:
    return f"{address(request)} {username(request)}"


@dataclass(frozen=True)
class Allowance:
    most: int
    minutes: int
    each: Callable[[HttpRequest], str | None]

    def spend(self, purpose: str, request: HttpRequest) -> int:
        """Gives the seconds to wait, or 0 if the request may go on."""
        who = self.each(request)
        if who is None:
            return 0
        rate = RateLimitItemPerMinute(self.most * settings.RATE_FACTOR, self.minutes)
        # The table holds no address, and no password typed in the wrong field.
        key = salted_hmac(purpose, f"{self.each.__name__} {who}", algorithm="sha256").hexdigest()
        if LIMITER.hit(rate, key):
            return 0
        return max(1, ceil(LIMITER.get_window_stats(rate, key).reset_time - time.time()))


@dataclass(frozen=True)
class Limit:
    routes: tuple[str, ...]
    # Narrowest first: what one refuses is not counted against the next, which others share.
    allowances: tuple[Allowance, ...]
    methods: tuple[str, ...] = ("POST",)

    def spend(self, request: HttpRequest) -> int:
        waits = (allowance.spend(self.routes[0], request) for allowance in self.allowances)
        return next(filter(None, waits), 0) if request.method in self.methods else 0


LIMITS = (
    Limit(
        ("sign_in",),
        (
            Allowance(10, 15, username_at_address),
            Allowance(200, 15, address),
            Allowance(100, 60, username),
        ),
    ),
    Limit(("account", "your_data"), (Allowance(15, 15, person), Allowance(200, 15, address))),
    Limit(
        ("join", "ask_for_seat", "recover"),
        (Allowance(30, 60, person), Allowance(300, 60, address)),
    ),
    Limit(("demo",), (Allowance(15, 60, person), Allowance(100, 60, address))),
    Limit(("new_campaign",), (Allowance(20, 60, person), Allowance(100, 60, address))),
    Limit(
        ("roll_hero", "paper_hero", "hero_step", "copy_hero"),
        (Allowance(600, 60, person), Allowance(6000, 60, address)),
    ),
    Limit(
        ("import_hero", "import_solo_hero", "hero_portrait", "import_tables", "import_pack"),
        (Allowance(60, 60, person), Allowance(300, 60, address)),
    ),
    Limit(("import_campaign",), (Allowance(10, 60, person), Allowance(30, 60, address))),
    Limit(("export_campaign", "download_data"), (Allowance(20, 60, person),), ("GET", "HEAD")),
    # A page that waits for its forecast asks four times a second.
    Limit(("forecast",), (Allowance(600, 1, person),)),
)

LIMIT_OF = {route: limit for limit in LIMITS for route in limit.routes}
