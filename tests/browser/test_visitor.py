"""The other browser tests count on `visitor` to notice what goes wrong in a page."""

import pytest
from django.templatetags.static import static

from palantir.campaigns.models import Campaign


@pytest.fixture
def page(visitor):
    page = visitor()
    page.goto("/healthz")
    return page


def noticed(page, complaints):
    for _ in range(200):
        if complaints:
            break
        page.wait_for_timeout(50)
    found = "\n".join(complaints)
    complaints.clear()
    return found


def test_an_uncaught_error_is_noticed(page, complaints):
    page.evaluate("setTimeout(() => { throw new Error('boom') })")
    assert "boom" in noticed(page, complaints)


def test_an_inline_handler_is_blocked_and_noticed(page, complaints):
    page.evaluate("document.body.setAttribute('onclick', 'void 0'); document.body.click()")
    assert "CSP: script-src" in noticed(page, complaints)


def test_a_server_error_is_noticed(page, complaints):
    page.route("**/broken", lambda route: route.fulfill(status=500))
    page.evaluate("fetch('/broken')")
    assert "500 on GET" in noticed(page, complaints)


def test_a_request_to_another_host_is_noticed(page, complaints, server):
    page.goto(server.replace("127.0.0.1", "localhost") + "/healthz")
    assert "another host" in noticed(page, complaints)


def test_a_phone_is_small_and_speaks_its_own_language(visitor):
    page = visitor(phone=True, locale="fr", dark=True)
    assert page.goto("/healthz").headers["content-language"] == "fr"
    assert page.evaluate("[screen.width, navigator.maxTouchPoints > 0]") == [390, True]
    assert page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")


def test_static_files_can_be_served_as_they_ship(visitor, shipped_static):
    answer = visitor().goto(static("icons.svg"))
    assert not answer.url.endswith("/icons.svg")
    assert answer.headers["content-encoding"] == "br"


def test_the_server_streams(page):
    Campaign.objects.create(name="Bree", table_token="pony")
    assert page.evaluate("""new Promise((resolve) =>
        new EventSource("/table/pony/stream").addEventListener("beat", () => resolve(true)))""")
