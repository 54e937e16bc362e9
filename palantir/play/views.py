"""The live screens that every game has. Each game fills them in its own way."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from palantir.campaigns.access import table_at
from palantir.campaigns.screens import Sitting, screen, state_of
from palantir.play.games import PLAYABLE
from palantir.play.journal.selection import Selection
from palantir.play.playable import Screens


def _screens(sitting: Sitting) -> Screens:
    return PLAYABLE[sitting.campaign.game].screens


@screen
def party(sitting: Sitting) -> HttpResponse:
    if sitting.campaign.is_solo:
        return redirect(sitting.campaign.characters.last() or "/")
    return _screens(sitting).party(sitting)


@screen
def sheet(sitting: Sitting, hero_id: str) -> HttpResponse:
    return _screens(sitting).sheet(sitting, hero_id)


@screen
def bag(sitting: Sitting, hero_id: str) -> HttpResponse:
    return _screens(sitting).bag(sitting, hero_id)


@screen
def fight(sitting: Sitting) -> HttpResponse:
    return _screens(sitting).fight(sitting)


@screen
def journal(sitting: Sitting) -> HttpResponse:
    return _screens(sitting).journal(sitting, Selection(sitting).page())


@never_cache
@vary_on_headers("HX-Request")
@require_safe
def table_screen(request: HttpRequest, token: str) -> HttpResponse:
    campaign = table_at(token)
    sitting = Sitting(request, campaign, None, state_of(campaign))
    return _screens(sitting).table(sitting)
