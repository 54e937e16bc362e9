from playwright.sync_api import expect

from tests.browser.hands import sit
from tests.keeping.cast import NAME, furnished


def test_a_gm_exports_deletes_and_recovers_a_campaign_that_a_stranger_imports(visitor):
    party = furnished()
    gwen = sit(visitor(), party.gwen, party.url("more"))
    gwen.get_by_role("link", name="Export or delete").click()
    with gwen.expect_download() as download:
        gwen.get_by_role("link", name="Export to a file").click()
    gwen.get_by_role("button", name="Delete the campaign").click()
    gwen.get_by_role("button", name="Bring back").click()
    gwen.wait_for_url(f"**{party.url('campaign')}")

    stranger = visitor(phone=True)
    stranger.goto("/new")
    stranger.get_by_role("link", name="Import a campaign").tap()
    stranger.get_by_label("The campaign’s file").set_input_files(download.value.path())
    stranger.get_by_role("button", name="Import").tap()
    expect(stranger.get_by_label("Campaign name")).to_have_value(NAME)
    expect(stranger.locator("#seat-list")).to_contain_text(party.hero.name)
