"""What is turned away before any view runs: too much, too often, or closed by the host."""

from collections.abc import Callable
from http import HTTPStatus
from math import ceil
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from palantir.accounts.models import User
from palantir.accounts.rates.allowances import LIMIT_OF
from palantir.web.errors import turn_away

# Outside a campaign, these routes start something new on the server.
BEGINNINGS = {
    "account",
    "hero_step",
    "import_campaign",
    "import_solo_hero",
    "new_campaign",
    "new_solo_hero",
    "paper_hero",
    "roll_hero",
}


def may_begin(request: HttpRequest) -> bool:
    return settings.SIGN_UPS_OPEN or (isinstance(request.user, User) and request.user.is_regular)


class Gate:
    """Listed after the CSRF check, so that another site cannot spend a visitor's allowance."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Django bounds a form's text, but would write an upload of any size to the disk.
        most = settings.UPLOAD_BYTES.get(request.path_info, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > most:
            return turn_away(request, "too_heavy", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: Any, args: Any, ids: dict[str, Any]
    ) -> HttpResponse | None:
        route = (request.resolver_match and request.resolver_match.url_name) or ""
        if route == "demo" and not settings.DEMOS_OPEN:
            return turn_away(request, "no_demos", HTTPStatus.FORBIDDEN)
        if route in BEGINNINGS and "campaign_id" not in ids and not may_begin(request):
            return turn_away(request, "no_sign_ups", HTTPStatus.FORBIDDEN)
        if route in LIMIT_OF and (seconds := LIMIT_OF[route].spend(request)):
            minutes = ceil(seconds / 60)
            response = turn_away(
                request, "too_often", HTTPStatus.TOO_MANY_REQUESTS, minutes=minutes
            )
            response["Retry-After"] = seconds
            return response
        return None
