import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse

from characters.models import Character
from tests.campaigns.cast import browser_of, guest
from tests.characters.keeping.cast import alone, get, play, post, seated, url

FOR_THE_OWNER = ["hero_portrait", "export_hero", "share_hero", "copy_hero", "delete_hero"]


def offered(seat, character):
    panel = render_to_string(
        "characters/keeping/panel.html", {"seat": seat, "character": character}
    )
    routes = [*FOR_THE_OWNER, "print_hero", "take_out_hero", "join_table"]
    return {route for route in routes if f'"{url(route, character)}"' in panel}


@pytest.mark.parametrize("route", FOR_THE_OWNER)
def test_only_the_player_and_the_gm_keep_a_hero_and_a_borrower_does_not(party, route):
    maelis = seated(party.alice)
    play(party.alice, "lend_hero", hero=maelis.id, seat=party.bruno.id)

    assert get(party.alice.user, route, maelis).status_code == 200
    assert get(party.gwen.user, route, maelis).status_code == 200
    for user in (party.bruno.user, guest()):
        assert get(user, route, maelis).status_code == 404
        assert post(user, route, maelis).status_code in (404, 405)
    assert Character.objects.count() == 1


def test_the_whole_table_prints_a_hero_and_nobody_else(party):
    maelis = seated(party.alice)
    assert get(party.bruno.user, "print_hero", maelis).status_code == 200
    assert get(guest(), "print_hero", maelis).status_code == 404


@pytest.mark.parametrize("route", ["import_hero", "bring_hero", "initiative_sheet"])
def test_a_campaigns_pages_do_not_exist_for_outsiders(party, route):
    assert browser_of(party.gwen.user).get(party.url(route)).status_code == 200
    assert browser_of(guest()).get(party.url(route)).status_code == 404
    assert Client().get(party.url(route)).status_code == 404


@pytest.mark.parametrize("route", ["import_solo_hero", "blank_sheet"])
def test_anyone_can_import_alone_or_print_a_blank_sheet(db, route):
    assert Client().get(reverse(route)).status_code == 200


def test_the_panel_offers_each_seat_only_what_it_may_do(party):
    maelis, loner = seated(party.alice), alone(party.alice.user)
    assert offered(party.bruno, maelis) == {"print_hero"}
    assert offered(party.gwen, maelis) == {"print_hero", *FOR_THE_OWNER}
    assert offered(party.alice, maelis) == {"print_hero", "take_out_hero", *FOR_THE_OWNER}
    assert offered(loner.seat, loner) == {"print_hero", "join_table", *FOR_THE_OWNER}
