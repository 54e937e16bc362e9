import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client, RequestFactory
from django.urls import reverse

from palantir.accounts.models import RateWindow, User
from palantir.accounts.rates.allowances import Allowance, address
from palantir.campaigns.models import Campaign
from tests.campaigns.cast import PASSWORD, browser_of, gather, member, user_in
from tests.play.cast import text_of

pytestmark = pytest.mark.django_db

CLUB, ELSEWHERE = "192.0.2.1", "192.0.2.2"


def sign_in(username, password, source=CLUB):
    fields = {"username": username, "password": password}
    return Client(REMOTE_ADDR=source).post(reverse("sign_in"), fields)


def test_ten_guesses_shut_one_address_out_of_one_account_for_a_while():
    member("Éowyn"), member("Bilbo")
    guesses = [sign_in(name, "wrong").status_code for name in ["eowyn", " ÉOWYN"] * 5]
    refused = sign_in("Éowyn", PASSWORD)

    assert guesses == [200] * 10
    assert refused.status_code == 429
    assert 0 < int(refused["Retry-After"]) <= 15 * 60
    assert "Try again in 15 minutes" in text_of(refused)
    assert sign_in("Bilbo", PASSWORD).status_code == 302
    assert sign_in("Éowyn", PASSWORD, ELSEWHERE).status_code == 302
    RateWindow.objects.update(ends_at=time.time() - 1)
    assert sign_in("Éowyn", PASSWORD).status_code == 302


def test_someone_who_is_refused_spends_nothing_of_the_clubs_allowance():
    for _ in range(14):
        sign_in("Éowyn", "wrong")
    assert sorted(RateWindow.objects.values_list("hits", flat=True)) == [10, 10, 14]


def test_a_club_behind_one_address_fills_a_table():
    party = gather()
    for number in range(47):
        Client(REMOTE_ADDR=CLUB).post(party.invitation, {"name": f"Player {number}"})
    assert len(party.names()) == 50


def test_an_address_that_has_had_its_demos_makes_nothing_more():
    assert Client().post(reverse("demo")).status_code == 302
    RateWindow.objects.update(hits=100)
    assert Client().post(reverse("demo")).status_code == 429
    assert (Campaign.objects.count(), User.objects.count()) == (1, 1)


def test_the_host_can_widen_every_limit(settings):
    settings.RATE_FACTOR = 2
    assert [sign_in("a", "b").status_code for _ in range(21)] == [200] * 20 + [429]


@pytest.mark.django_db(transaction=True)
def test_connections_that_race_share_one_count():
    allowance, request = Allowance(10, 1, address), RequestFactory().post("/")

    def spend(_):
        try:
            return allowance.spend("race", request)
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(spend, range(30))).count(0) == 10


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8::1", "2001:db8::ffff", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_an_address_is_one_subscriber(one, other, same):
    first, second = (address(RequestFactory().get("/", REMOTE_ADDR=a)) for a in (one, other))
    assert (first == second) is same


def test_a_header_that_anyone_can_send_is_not_an_address():
    request = RequestFactory().get("/", REMOTE_ADDR=CLUB, HTTP_X_FORWARDED_FOR=ELSEWHERE)
    assert address(request) == CLUB


def test_an_endless_upload_is_refused_before_it_is_read():
    response = Client().post(reverse("import_solo_hero"), CONTENT_LENGTH=str(10**12))
    assert response.status_code == 413


def test_closed_demos_are_neither_offered_nor_made(settings):
    assert reverse("demo") in Client().get("/").text
    settings.DEMOS_OPEN = False
    assert "Try it" not in text_of(Client().get("/"))
    assert Client().post(reverse("demo")).status_code == 403
    assert not User.objects.exists()


@pytest.mark.parametrize("address", ["/new", "/account", "/heroes/roll", "/heroes/import"])
def test_closed_sign_ups_stop_strangers_and_demo_guests(settings, address):
    settings.SIGN_UPS_OPEN = False
    visitor = Client()
    assert "by invitation" in text_of(visitor.post(address))
    assert not User.objects.exists()
    visitor.post(reverse("demo"))
    assert visitor.post(address).status_code == 403


def test_closed_sign_ups_leave_invitations_and_regulars_alone(settings):
    settings.SIGN_UPS_OPEN = False
    party, carla = gather(), Client()
    assert "New campaign" not in text_of(carla.get("/"))

    carla.post(party.invitation, {"name": "Carla"})
    carla.post(reverse("account"), {"username": "carla", "password": PASSWORD})
    browser_of(member()).post(reverse("new_campaign"), {"name": "Bree", "gm_name": "Éowyn"})

    assert user_in(carla).username == "carla"
    assert Campaign.objects.filter(name="Bree").exists()
