import re

from django.test import Client

from characters.models import Bond, HeroLink
from tests.characters.keeping.cast import get, plain, post, seated


def share(seat, character):
    post(seat.user, "share_hero", character)
    return get(seat.user, "share_hero", character).context["link"].url


def test_opening_the_page_makes_no_link_and_asking_twice_makes_one(party):
    maelis = seated(party.alice)
    get(party.alice.user, "share_hero", maelis)
    assert not HeroLink.objects.exists()
    assert share(party.alice, maelis) == share(party.gwen, maelis)


def test_a_link_shows_the_hero_and_nothing_else_of_the_campaign(party):
    maelis, borin = seated(party.alice), seated(party.bruno, plain("Borin"))
    Bond.objects.create(character=maelis, other=borin, text="Owes me a pony")
    page = Client().get(share(party.alice, maelis))

    for shown in ("Maëlis", "Ember ring", "Retrouver l’épée de son père"):
        assert shown in page.text
    campaign = party.campaign
    for kept in ("miller", "Borin", "pony", "Alice", campaign.name, campaign.id, maelis.id):
        assert kept not in page.text
    assert "no-store" in page["Cache-Control"]


def test_a_revoked_link_stays_dead_with_its_portrait(party):
    maelis = seated(party.alice)
    link = share(party.alice, maelis)
    portrait = re.search(r'src="(/h/[^"]+)"', Client().get(link).text)[1]
    assert Client().get(portrait)["Content-Type"] == "image/webp"

    post(party.alice.user, "share_hero", maelis, revoke="")
    assert share(party.alice, maelis) != link
    assert Client().get(link).status_code == 404
    assert Client().get(portrait).status_code == 404
