import pytest
from django.conf import settings
from django.test import Client

from palantir.accounts.credentials import add_credentials
from palantir.accounts.models import User
from palantir.rules.refusal import Refusal
from tests.campaigns.cast import PASSWORD, browser_of, fresh, gather, guest, member, user_in

pytestmark = pytest.mark.django_db


def test_a_guest_adds_a_password_and_finds_their_seat_on_another_device():
    party = gather()
    phone, laptop = browser_of(party.alice.user), Client()
    phone.post("/account", {"username": "Alice", "password": PASSWORD})
    laptop.post("/sign-in", {"username": "alice", "password": PASSWORD})
    assert user_in(phone) == user_in(laptop) == party.alice.user


@pytest.mark.parametrize("typed", ["Éowyn", "eowyn", " ÉOWYN ", "E\u0301owyn"])
def test_a_username_ignores_case_and_accents(client, typed):
    eowyn = member("Éowyn")
    refused = client.post("/account", {"username": typed, "password": PASSWORD})
    assert "already has this username" in refused.text
    client.post("/sign-in", {"username": typed, "password": PASSWORD})
    assert user_in(client) == eowyn


def test_of_two_people_racing_for_a_username_the_second_stays_a_guest():
    member("Éowyn")
    slower = guest()
    with pytest.raises(Refusal):
        add_credentials(guest=slower, username="eowyn", password=PASSWORD)
    assert fresh(slower).is_guest


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("username", ""),
        ("username", "\u200b"),
        ("username", "a\0b"),
        ("username", "a" * 101),
        pytest.param("username", "\N{SPLASHING SWEAT SYMBOL}" * 100, id="long-once-folded"),
        ("password", "short"),
        ("password", "password"),
        ("password", "long enough\0"),
        ("password", "x" * 5_000),
    ],
)
@pytest.mark.parametrize("page", ["/account", "/sign-in"])
def test_bad_credentials_get_a_message_and_make_nobody(client, page, field, value):
    answer = client.post(page, {"username": "Faramir", "password": PASSWORD} | {field: value})
    assert 'class="errorlist"' in answer.text
    assert ('value="Faramir"' in answer.text) == (field == "password")
    assert PASSWORD not in answer.text
    assert not User.objects.exists()


@pytest.mark.parametrize(("onward", "landing"), [("/new", "/new"), ("//example.org", "/")])
def test_signing_in_goes_on_only_to_a_page_of_this_site(client, onward, landing):
    member()
    answer = client.post(f"/sign-in?next={onward}", {"username": "Éowyn", "password": PASSWORD})
    assert answer.url == landing


def test_changing_the_password_takes_the_current_one_and_signs_other_devices_out():
    eowyn = member()
    here, there = browser_of(eowyn), browser_of(eowyn)
    wrong = here.post("/account", {"current": "guess", "password": "shieldmaiden of old"})
    assert "not your current password" in wrong.text
    assert fresh(eowyn).check_password(PASSWORD)

    here.post("/account", {"current": PASSWORD, "password": "shieldmaiden of old"})
    assert fresh(eowyn).check_password("shieldmaiden of old")
    assert user_in(here) == eowyn
    assert user_in(there).is_anonymous


def test_a_guest_is_warned_before_signing_out():
    client = browser_of(guest())
    assert "You will lose access" in client.get("/sign-out").text
    assert user_in(client).is_authenticated
    client.post("/sign-out")
    assert user_in(client).is_anonymous


def test_the_language_switch_returns_to_the_page(client):
    answer = client.post("/language", {"language": "fr", "next": "/new"})
    assert answer.url == "/new"
    assert answer.cookies[settings.LANGUAGE_COOKIE_NAME].value == "fr"
