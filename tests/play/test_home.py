import pytest
from django.test import Client

from palantir.campaigns import seating
from palantir.campaigns.models import Campaign
from palantir.campaigns.screens import state_of
from tests.play.cast import Evening, text_of

pytestmark = pytest.mark.django_db


def test_trying_it_gives_a_private_campaign_with_four_heroes_and_a_prepared_fight():
    page = Client().post("/demo", follow=True)

    campaign = Campaign.objects.get()
    assert campaign.seats.get().is_gm
    assert len({hero.name for hero in state_of(campaign).heroes.values()}) == 4
    assert "Wolves at the ford" in text_of(page)
    assert Client().get(campaign.get_absolute_url()).status_code == 404


def test_a_double_tap_makes_one_sample_campaign():
    visitor = Client()
    for _ in range(2):
        visitor.post("/demo", {"key": "one-single-tap"})

    assert Campaign.objects.get().characters.count() == 4

    visitor.post("/demo", {"key": "one-single-tap", "game": "kids"})
    assert Campaign.objects.filter(game="kids").count() == 1


def test_a_game_that_is_not_here_is_refused_by_name():
    response = Client().post("/demo", {"game": "chess"})

    assert (response.status_code, Campaign.objects.count()) == (400, 0)
    assert "palantir" in response.text


def test_opening_the_landing_page_makes_nothing():
    visitor = Client()

    assert "Try it" in text_of(visitor.get("/"))
    assert visitor.get("/demo").status_code == 405
    assert "compagnon_session" not in visitor.cookies


def test_the_landing_page_leads_back_to_ones_own_campaigns_and_heroes():
    table = Evening()

    page = table.browser(table.alice).get("/").text

    assert table.url() in page
    assert table.url("sheet", table.ana) in page
    assert table.bo not in page
    assert "New campaign" in page and "does the sums" not in page


def test_the_hero_of_a_removed_seat_is_left_for_anyone_to_take():
    table = Evening()
    seating.remove_seat(by=table.gwen, seat_id=table.alice.id)

    table.tap(table.bruno, "claim", hero=table.ana)

    assert table.hero(table.ana).player == table.bruno.id
    assert table.look(table.alice).status_code == 404


def test_the_invitation_knows_players_by_their_heroes():
    table = Evening()

    assert "I am Ana’s player" in text_of(Client().get(f"/join/{table.campaign.invitation_token}"))
