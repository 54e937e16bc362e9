"""The 404 page, which says what the address and the visitor's own seat allow, and no more."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from palantir.campaigns.models import Seat


@never_cache
def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    template, seat = "404.html", None
    match request.path_info.split("/")[1:]:
        case ["join", *_]:
            template = "errors/dead_invitation.html"
        case ["recover", *_]:
            template = "errors/dead_recovery.html"
        case ["table", *_]:
            template = "errors/dead_screen_link.html"
        case ["h", *_]:
            template = "errors/dead_hero_link.html"
        case ["c", _, "waiting"]:
            template = "errors/dead_request.html"
        case ["c", campaign_id, *_] if campaign_id.isalnum():
            seats = Seat.in_use().filter(campaign_id=campaign_id, user_id=request.user.pk or 0)
            if seat := seats.first():
                template = "errors/not_at_this_table.html"
    context = {"campaign": seat and seat.campaign}
    return render(request, template, context, status=HTTPStatus.NOT_FOUND)
