from typing import Literal

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from characters.access import own_hero_at
from characters.keeping import links, pictures, portraits
from characters.keeping.views.pages import about, page
from characters.models import Portrait
from palantir.campaigns.access import seat_at
from palantir.campaigns.pictures import PICTURE
from palantir.web.files import lasting_picture

Size = Literal["picture", "avatar"]


def change(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    seat, character = own_hero_at(request, campaign_id, hero_id)

    def act() -> str:
        new = None if "remove" in request.POST else pictures.developed(PICTURE.read(request))
        portraits.change(by=seat, hero_id=hero_id, pictures=new)
        return request.path

    context = {"picture": portraits.picture_url(character), "upload": PICTURE}
    return page(request, "portrait", about(seat, character) | context, act)


@require_safe
def at_the_table(
    request: HttpRequest, campaign_id: str, hero_id: str, version: str, size: Size
) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    found = Portrait.objects.filter(character__campaign=seat.campaign, character_id=hero_id)
    return _image(found, version, size)


@require_safe
def by_link(request: HttpRequest, token: str, version: str) -> HttpResponse:
    return _image(Portrait.objects.filter(character=links.shown_by(token)), version, "picture")


def _image(found: QuerySet[Portrait], version: str, size: Size) -> HttpResponse:
    return lasting_picture(getattr(get_object_or_404(found.only(size), version=version), size))
