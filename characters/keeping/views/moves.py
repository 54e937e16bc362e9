"""Copying, moving and deleting."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from characters.access import may_take_out, own_hero_at
from characters.keeping import arrivals, bonds, moves
from characters.keeping.views.pages import about, page
from characters.models import Character
from palantir.campaigns import journal, taps
from palantir.campaigns.access import seat_at
from palantir.campaigns.models import Seat
from palantir.campaigns.problems import said
from palantir.rules.refusal import Refusal


def copy(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    seat, character = own_hero_at(request, campaign_id, hero_id)

    def act() -> Character:
        key, alone = taps.key_in(request.POST), "alone" in request.POST
        return arrivals.copy(by=seat, hero_id=hero_id, key=key, alone=alone)

    return page(request, "copy", about(seat, character), act)


def bring(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """From a campaign: which of one's heroes comes to it."""
    seat = seat_at(request, campaign_id)
    if seat.campaign.is_solo:
        raise Http404
    alone = {hero.id: hero for hero in moves.made_alone(seat.user)}

    def act() -> str:
        key, hero_id = taps.key_in(request.POST), request.POST.get("hero", "")
        if hero_id in alone and (origin := alone[hero_id].seat):
            moves.move(hero_id=hero_id, origin=origin, destination=seat, key=key)
        elif not journal.has(seat, key):
            raise Refusal("gone")
        return _whereabouts(seat, hero_id)

    heroes = [(hero, _obstacle(hero, seat)) for hero in alone.values()]
    return page(request, "bring", {"seat": seat, "heroes": heroes}, act)


@never_cache
@require_safe
def join_table(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    """From a hero made alone: which of one's campaigns they go to."""
    seat, character = own_hero_at(request, campaign_id, hero_id)
    if not seat.campaign.is_solo:
        raise Http404
    seats = [(each, _obstacle(character, each)) for each in moves.tables_of(seat.user)]
    context = about(seat, character) | {"seats": seats}
    return render(request, "characters/keeping/join_table.html", context)


def take_out(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    if repeat := _repeated(request, campaign_id, hero_id):
        return repeat
    seat, character = own_hero_at(request, campaign_id, hero_id)
    if not may_take_out(seat, character):
        raise Http404

    def act() -> str:
        moves.take_out(by=seat, character=character, key=taps.key_in(request.POST))
        return _whereabouts(seat, hero_id)

    return page(request, "take_out", about(seat, character), act)


def delete(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    if repeat := _repeated(request, campaign_id, hero_id):
        return repeat
    seat, character = own_hero_at(request, campaign_id, hero_id)

    def act() -> str:
        moves.delete(by=seat, hero_id=hero_id, key=taps.key_in(request.POST))
        if not seat.campaign.is_solo:
            return seat.campaign.get_absolute_url()
        # No journal is in sight to say so.
        messages.success(request, _("%(name)s has been deleted.") % {"name": character.name})
        return "/"

    return page(request, "delete", about(seat, character), act)


@require_POST
def forget_bond(request: HttpRequest, campaign_id: str, hero_id: str, bond_id: int) -> HttpResponse:
    seat, character = own_hero_at(request, campaign_id, hero_id)
    bonds.forget(by=seat, hero_id=hero_id, bond_id=bond_id)
    return redirect("story", campaign_id, character.id)


def _obstacle(hero: Character, seat: Seat) -> str:
    """Why the hero cannot come to that seat's table, if they cannot."""
    try:
        arrivals.require_same_game(hero.campaign.game, seat.campaign)
    except Refusal as refusal:
        return said(refusal)
    return ""


def _repeated(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse | None:
    """The second half of a double tap finds the hero gone, and should land where the first did."""
    seat, key = seat_at(request, campaign_id), request.POST.get("key", "")
    if taps.KEY.fullmatch(key) and journal.has(seat, key):
        return redirect(_whereabouts(seat, hero_id))
    return None


def _whereabouts(seat: Seat, hero_id: str) -> str:
    theirs = {hero.id: hero for hero in Character.objects.filter(seat__user_id=seat.user_id)}
    return (theirs.get(hero_id) or seat.campaign).get_absolute_url()
