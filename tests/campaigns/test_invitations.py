import pytest
from django.template.loader import render_to_string
from django.test import Client

from palantir.accounts.models import User
from palantir.campaigns import seating
from palantir.campaigns.models import Campaign
from palantir.rules import limits
from tests.campaigns.cast import browser_of, gather, guest, user_in

pytestmark = pytest.mark.django_db

BAD_NAMES = ["", "   ", "\u200b", "a\0b", "x" * 101]


def test_a_new_campaign_seats_its_gm(client):
    answer = client.post("/new", {"name": "Épée & bouclier <b>", "gm_name": "Gwen"})
    seat = user_in(client).seats.get()
    assert (seat.campaign.name, seat.name, seat.is_gm) == ("Épée & bouclier <b>", "Gwen", True)
    assert answer.url == f"/c/{seat.campaign_id}/"


@pytest.mark.parametrize("name", BAD_NAMES)
def test_a_bad_campaign_name_keeps_the_typing_and_makes_nothing(client, name):
    answer = client.post("/new", {"name": name, "gm_name": "Gwen"})
    assert list(answer.context["form"].errors) == ["name"]
    assert 'value="Gwen"' in answer.text
    assert not User.objects.exists()


def test_opening_an_invitation_changes_nothing(client):
    party = gather()
    assert "The Ford" in client.get(party.invitation).text
    assert User.objects.count() == 3


def test_a_name_seats_a_guest_once(client):
    party = gather()
    for _ in range(2):
        assert client.post(party.invitation, {"name": " Chloé "}).url == party.url("campaign")
    assert party.names() == ["Gwen", "Alice", "Bruno", "Chloé"]
    assert not user_in(client).seats.get().is_gm
    assert client.get(party.invitation).url == party.url("campaign")


@pytest.mark.parametrize("name", [*BAD_NAMES, "ALICE", "Alicé"])
def test_a_bad_or_taken_name_seats_nobody(client, name):
    party = gather()
    assert list(client.post(party.invitation, {"name": name}).context["form"].errors) == ["name"]
    assert len(party.names()) == 3


def test_a_full_table_says_so(client):
    party = gather()
    for number in range(limits.SEATS - 3):
        seating.join(invited_to=party.campaign, user=guest(), name=f"Player {number}")
    assert "All 50 seats are taken" in client.post(party.invitation, {"name": "Late"}).text
    assert len(party.names()) == limits.SEATS


@pytest.mark.parametrize("route", ["renew_invitation", "revoke_invitation"])
def test_an_old_invitation_says_what_to_do(client, route):
    party = gather()
    old = party.invitation
    party.post(party.gwen, route)
    for answer in (client.get(old), client.post(old, {"name": "Chloé"})):
        assert answer.status_code == 404
        assert "Ask them for the current one" in answer.text
        assert "The Ford" not in answer.text
    assert len(party.names()) == 3


@pytest.mark.parametrize("token", ["None", "%00", "é", "x" * 5_000, "%ff"])
@pytest.mark.parametrize("page", ["/join/{}", "/recover/{}", "/c/{}/seats", "/c/{}/waiting"])
def test_odd_links_are_just_dead(page, token):
    party = gather()
    party.post(party.gwen, "revoke_invitation")
    assert browser_of(party.gwen.user).get(page.format(token)).status_code == 404


def test_a_hero_made_alone_has_no_invitation_and_no_seats_page():
    seat = seating.open_campaign(user=guest(), name="Borin", gm_name="Me", kind=Campaign.Kind.SOLO)
    client = browser_of(seat.user)
    assert seat.campaign.invitation_token is None
    assert client.get(f"/c/{seat.campaign_id}/seats").status_code == 404
    assert client.post(f"/c/{seat.campaign_id}/invitation/renew").status_code == 404


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]:8000", "app.localhost"])
def test_on_loopback_the_page_explains_lan_and_shows_no_dead_code(settings, host):
    settings.ALLOWED_HOSTS = ["*"]
    party = gather()
    page = browser_of(party.gwen.user).get(party.url("seats"), headers={"Host": host}).text
    assert "make run ARGS=--lan" in page
    assert 'class="qr"' not in page


@pytest.mark.parametrize(
    ("public_url", "host", "address"),
    [
        ("http://192.0.2.7:8000", "localhost:8000", "http://192.0.2.7:8000"),
        ("", "table.example", "http://table.example"),
    ],
)
def test_the_code_is_built_on_an_address_that_phones_reach(settings, public_url, host, address):
    settings.ALLOWED_HOSTS, settings.PUBLIC_URL = ["*"], public_url
    party = gather()
    page = browser_of(party.gwen.user).get(party.url("seats"), headers={"Host": host}).text
    assert f'value="{address}{party.invitation}"' in page
    assert 'class="qr"' in page
    assert "style=" not in page


def test_a_stale_form_and_an_unknown_host_get_advice():
    stale = Client(enforce_csrf_checks=True).post("/new")
    assert (stale.status_code, "Open the page again" in stale.text) == (403, True)
    unknown = Client().get("/new", headers={"Host": "elsewhere.example"})
    assert (unknown.status_code, "--public-url" in unknown.text) == (400, True)


def test_the_page_for_a_crash_needs_no_request_and_no_database(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "Something broke" in render_to_string("500.html")
