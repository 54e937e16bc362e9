import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from palantir.campaigns import links
from tests.campaigns.cast import fresh
from tests.play.cast import Evening
from tests.rules.palantir.cast import group, hero


def queries(table):
    """How many each screen takes, for the GM, a player and the table screen."""
    routes = [["campaign"], ["fight"], ["journal"], ["sheet", table.ana], ["bag", table.ana]]
    visits = [
        (table.browser(seat), table.url(*route))
        for seat in (table.gwen, table.alice)
        for route in routes
    ]
    visits.append((Client(), f"/table/{fresh(table.campaign).table_token}"))
    counts = []
    for browser, url in visits:
        browser.get(url)  # the first visit of a day renews the session
        with CaptureQueriesContext(connection) as made:
            assert browser.get(url).status_code == 200
        counts.append(len(made))
    return counts


@pytest.mark.parametrize("fighting", [False, True])
def test_no_screen_takes_more_queries_for_more_heroes_items_or_combatants(db, fighting):
    table = Evening()
    links.set_table_link(by=table.gwen, active=True)
    if fighting:
        table.start("wolf")
    small = queries(table)

    for number in range(8):
        table.add(table.bruno, hero(f"Extra{number}", "mule", *["rope"] * 12))
        table.tap(table.alice, "buy", hero=table.ana, ware="mule", free=1)
    if fighting:
        table.muster("reinforce", group("goblin", 40), heroes=list(table.state.heroes))

    assert queries(table) == small
