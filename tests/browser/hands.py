"""Using a live screen as a person would."""

from django.conf import settings
from playwright.sync_api import expect

from tests.campaigns.cast import browser_of


def sit(page, seat, url, host="127.0.0.1"):
    """Open a page as the person in this seat."""
    name = settings.SESSION_COOKIE_NAME
    session = browser_of(seat.user).cookies[name].value
    page.context.add_cookies([{"name": name, "value": session, "domain": host, "path": "/"}])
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
