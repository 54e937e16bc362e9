"""What these pages share: each has one thing to do, and says why when it cannot be done."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers

from characters.models import Character
from characters.problems import Problem, explained
from palantir.campaigns.models import Seat
from palantir.rules.refusal import Refusal
from palantir.wording.wording import SHARED, Wording


def page(
    request: HttpRequest, name: str, context: dict[str, Any], act: Callable[[], Character | str]
) -> HttpResponse:
    """On a POST, `act` gives the hero or the address to go to, or raises `Refusal`."""
    problem, status = "", HTTPStatus.OK
    if request.method == "POST":
        try:
            with explained(context["seat"] and context["seat"].campaign.game):
                return redirect(act())
        except Problem as refused:
            problem = refused.sentence
            status = HTTPStatus.UNPROCESSABLE_ENTITY
    template = f"characters/keeping/{name}.html"
    response = render(request, template, context | {"problem": problem}, status=status)
    # Going back to a kept page would send its key again, and the tap would seem to do nothing.
    add_never_cache_headers(response)
    return response


def about(seat: Seat, character: Character) -> dict[str, Any]:
    return {"seat": seat, "character": character, "hero": character, "tab": "story"}


@dataclass(frozen=True)
class Upload:
    """A file field. The page carries its limit, so that the browser refuses before sending."""

    most: int
    reason: str
    accept: str
    says: Wording = SHARED

    @property
    def too_heavy(self) -> str:
        return self.says.refusal(self.reason, {"most": self.most // 10**6})

    def read(self, request: HttpRequest) -> bytes:
        """Stops one byte past the limit, which is enough for the file to be refused."""
        file = request.FILES.get("file")
        if file is None:
            raise Refusal("no_file")
        data: bytes = file.read(self.most + 1)
        return data
