"""What each game gets from the shared pages, and what keeps their heroes apart."""

import pytest
from django.test import Client

from characters.games import HEROES
from characters.models import Character, HeroDraft
from palantir.campaigns import seating
from palantir.campaigns.ids import new_id
from tests.campaigns.cast import browser_of, fresh, gather, guest
from tests.characters.keeping.cast import get, post, upload, url

pytestmark = pytest.mark.django_db


def rolled_alone(user, game):
    browser_of(user).post(f"/heroes/roll?game={game}", {"key": new_id()})
    return Character.objects.get(seat__user=user)


def imported(user, address, file):
    return browser_of(user).post(address, {"key": new_id(), "file": upload(file)})


@pytest.mark.parametrize("game", HEROES)
def test_a_hero_is_made_told_printed_filed_brought_copied_and_deleted(game):
    user, stranger = guest(), guest()
    start = Client().get(f"/heroes/new?game={game}")
    assert Client().get(start.context["step_url"]).status_code == 200
    assert Client().get(f"/heroes/blank?game={game}").status_code == 200
    hero = rolled_alone(user, game)
    assert hero.campaign.game == game
    for route in ("story", "print_hero"):
        assert get(user, route, hero).context["hero"].name == hero.name

    file = get(user, "export_hero", hero).content
    imported(stranger, "/heroes/import", file)
    assert get(stranger, "export_hero", Character.objects.get(seat__user=stranger)).content == file

    table = seating.open_campaign(user=user, name="The Ford", gm_name="Gwen", game=game).campaign
    browser_of(user).post(f"/c/{table.id}/heroes/bring", {"key": new_id(), "hero": hero.id})
    hero = fresh(hero)
    assert hero.campaign == table
    assert get(user, "export_hero", hero).content == file

    post(user, "copy_hero", hero)
    post(user, "delete_hero", hero)
    assert [each.name for each in table.characters.all()] == [f"{hero.name} 2"]


def test_a_hero_cannot_enter_a_campaign_of_another_game_and_is_told_why():
    party, why = gather(), "This hero is for another game: 2d6 Adventures."
    user = party.alice.user
    hero = rolled_alone(user, "kids")
    answers = [
        browser_of(user).get(party.url("bring_hero")),
        browser_of(user).get(url("join_table", hero)),
        party.post(party.alice, "bring_hero", key=new_id(), hero=hero.id),
        imported(user, party.url("import_hero"), get(user, "export_hero", hero).content),
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 422, 422]
    assert all(why in answer.text for answer in answers)
    assert not party.campaign.characters.exists()


def test_alone_the_game_is_chosen_and_each_has_its_own_draft():
    client = Client()
    assert "/heroes/new?game=kids" in client.get("/heroes/new").text
    answer = client.post("/heroes/new/school?game=kids", {"do": "next", "school": "fire"})
    assert answer.url == "/heroes/new/name?game=kids"
    assert HeroDraft.objects.get().game == "kids"
    assert "Carry on" in client.get("/heroes/new?game=kids").text
    assert "Carry on" not in client.get("/heroes/new").text
    assert client.get("/heroes/new?game=chess").status_code == 404
