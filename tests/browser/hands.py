"""Using a live screen as a person would."""

from django.conf import settings
from playwright.sync_api import expect

from tests.campaigns.cast import session_of


def sign_in(context, user, host="127.0.0.1"):
    name = settings.SESSION_COOKIE_NAME
    context.add_cookies([{"name": name, "value": session_of(user), "domain": host, "path": "/"}])


def sit(page, seat, url, host="127.0.0.1"):
    """Open a page as the person in this seat."""
    sign_in(page.context, seat.user, host)
    page.goto(url)
    return page


def settled(page):
    """Wait until the screen has nothing left to send."""
    expect(page.locator("#screen[data-sending]")).to_have_count(0)


def button(within, name, **options):
    return within.get_by_role("button", name=name, **options).first


def tap(within, name, **options):
    """Tap the first button of this name, in a page or a part of one, and wait for the answer."""
    found = button(within, name, **options)
    found.click()
    settled(found.page)


def type_over(within, label, text):
    """Tap a number, and type a change."""
    number = within.get_by_role("textbox", name=label, exact=True).first
    number.click()
    number.press_sequentially(text)
    number.press("Enter")
    settled(number.page)


def now(page):
    """The highlighted card."""
    return page.locator(".card.now")


def dialog(page):
    return page.locator("dialog[open]")


def member(page, name):
    """A row of the roster or the tracker."""
    return page.locator(".member").filter(has=page.locator(".name").get_by_text(name, exact=True))
