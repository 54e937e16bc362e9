"""Every error page says what happened, and offers a way on."""

import pytest
from django.db import OperationalError, connection
from django.test import Client

from tests.play.cast import Evening, text_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "status", "said"),
    [
        ("/nowhere", 404, "does not exist"),
        ("/c/a%00b/", 404, "does not exist"),
        ("/join/cut/", 404, "This invitation does not work"),
        ("/recover/cut", 404, "This recovery link does not work"),
        ("/table/cut", 404, "The GM may have revoked it"),
        ("/h/cut", 404, "no longer shared"),
        ("/demo", 405, "a button, not a page"),
    ],
)
def test_a_dead_address_is_explained(path, status, said):
    page = Client().get(path)
    assert (page.status_code, said in text_of(page)) == (status, True)
    assert 'class="button filled" href="/"' in page.text


def test_a_seat_is_led_back_to_its_table_and_a_stranger_learns_nothing():
    table = Evening()
    way_back = f'href="{table.url()}"'

    for page in (table.look(table.alice, "note", "gone"), table.look(table.alice, "bestiary")):
        assert (page.status_code, way_back in page.text) == (404, True)
        assert "You still have your seat" in text_of(page)
    assert text_of(Client().get(table.url())) == text_of(Client().get("/c/nosuchtable/"))


@pytest.mark.parametrize(
    ("referer", "offered"), [("http://testserver/new", True), ("https://elsewhere.example/", False)]
)
def test_a_stale_form_leads_back_to_its_page_if_that_is_ours(referer, offered):
    page = Client(enforce_csrf_checks=True).post("/new", headers={"Referer": referer})
    assert (page.status_code, f'href="{referer}"' in page.text) == (403, offered)


@pytest.mark.parametrize(
    ("route", "said"), [("new_note", "This picture is over 10 MB"), ("import_tables", "over 5 MB")]
)
def test_a_file_field_carries_its_limit_so_that_the_browser_can_refuse_at_once(route, said):
    table = Evening()
    assert said in table.look(table.gwen, route).text.partition("data-too-heavy")[2]


@pytest.mark.parametrize(("language", "said"), [("en", "not your fault"), ("fr", "ta faute")])
def test_a_database_that_is_down_is_explained_in_the_visitors_language(language, said):
    def refuse(*query):
        raise OperationalError

    visitor = Client(raise_request_exception=False, headers={"Accept-Language": language})
    with connection.execute_wrapper(refuse):
        page = visitor.get("/c/anytable/")
    assert (page.status_code, said in text_of(page)) == (500, True)
