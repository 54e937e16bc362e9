from django.http import HttpRequest, HttpResponse

from characters.access import own_hero_at
from characters.keeping import links
from characters.keeping.views.pages import about, page
from palantir.campaigns.addresses import shared_link


def share(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    seat, character = own_hero_at(request, campaign_id, hero_id)

    def act() -> str:
        (links.revoke if "revoke" in request.POST else links.share)(by=seat, hero_id=hero_id)
        return request.path

    link = shared_link(request, "shared_hero", links.token_of(character))
    return page(request, "share", about(seat, character) | {"link": link}, act)
