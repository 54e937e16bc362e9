import re
from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from palantir.accounts.guests import RENEWED_AT, ensure_user
from palantir.accounts.models import User
from palantir.campaigns.models import Campaign
from tests.campaigns.cast import user_in

pytestmark = pytest.mark.django_db

NEW = {"name": "The Ford", "gm_name": "Gwen"}


def filled_form(client):
    hidden = re.findall(r'type="hidden" name="(\w+)" value="(\w+)"', client.get("/new").text)
    return dict(reversed(hidden)) | NEW


def twin_of(client):
    """The same browser, before the answer to its first tap has arrived."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies[settings.CSRF_COOKIE_NAME] = client.cookies[settings.CSRF_COOKIE_NAME].value
    return twin


def test_opening_pages_makes_no_guest(client, rf):
    for page in ("/new", "/account", "/sign-in"):
        assert client.get(page).status_code == 200
    with pytest.raises(ValueError, match="must not make a guest"):
        ensure_user(rf.get("/"))
    assert not User.objects.exists()
    assert not Session.objects.exists()


def test_a_guest_is_signed_in_for_a_year(client):
    cookie = client.post("/new", NEW).cookies[settings.SESSION_COOKIE_NAME]
    assert user_in(client).is_guest
    assert cookie["max-age"] == 365 * 24 * 3600


def test_the_year_starts_afresh_on_a_later_day_and_not_on_every_request(client):
    client.post("/new", NEW)
    with CaptureQueriesContext(connection) as queries:
        client.get("/account")
    assert all(query["sql"].startswith("SELECT") for query in queries)

    session = client.session
    session[RENEWED_AT] -= 300 * 24 * 3600
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=65))
    assert settings.SESSION_COOKIE_NAME in client.get("/account").cookies
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)


def test_a_double_tap_makes_one_guest_and_one_campaign():
    client = Client(enforce_csrf_checks=True)
    form = filled_form(client)
    twin = twin_of(client)
    answers = [browser.post("/new", form) for browser in (client, twin, client)]
    assert {answer.url for answer in answers} == {Campaign.objects.get().get_absolute_url()}
    assert user_in(client) == user_in(twin) == User.objects.get()


def test_an_old_form_does_not_open_the_guest_that_it_made():
    client = Client(enforce_csrf_checks=True)
    form = filled_form(client)
    twin = twin_of(client)
    client.post("/new", form)
    User.objects.update(created_at=timezone.now() - timedelta(minutes=2))
    twin.post("/new", form)
    assert user_in(twin) != user_in(client)
