"""A phone on a home network, where plain HTTP is no secure context."""

from playwright.sync_api import expect

from tests.browser.conftest import HOME_HOST
from tests.browser.hands import button, now, sit, tap
from tests.play.cast import Evening

COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes;"


def test_a_phone_plays_over_plain_http_and_says_when_it_is_wanted(visitor, server, settings):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, HOME_HOST]
    table, home = Evening(), server.replace("127.0.0.1", HOME_HOST)
    table.start("wolf")
    phone = visitor(phone=True, base_url=home)
    phone.add_init_script(COUNT_BUZZES)
    sit(phone, table.alice, table.url("sheet", table.ana), host=HOME_HOST)
    assert phone.evaluate("isSecureContext") is False
    button(phone, "Chime when I am wanted").click()
    assert phone.evaluate("buzzes") == 1

    table.tap(table.gwen, "hand_over", turn=table.turn, to=table.ana)
    expect(phone).to_have_title("● Your turn, Ana · Ana · Compagnon")
    assert phone.evaluate("buzzes") == 2

    tap(now(phone), "Attack Wolf")
    expect(phone.get_by_role("region", name="Latest roll")).to_contain_text("Ana attacks Wolf")
    assert phone.evaluate("buzzes") == 2


def test_the_manifest_lets_a_phone_install_it(visitor):
    page = visitor(phone=True)
    page.goto("/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    (icon,) = manifest["manifest"]["icons"]
    assert page.request.get(icon["url"]).headers["content-type"] == "image/png"
