"""A backup from the first release: a furnished campaign of each game, and one in mid-fight."""

from pathlib import Path
from zipfile import ZipFile

from django.db import connection
from django.urls import reverse

from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.screens import state_of
from palantir.hosting import backups
from palantir.hosting.database import is_behind
from tests.campaigns.cast import browser_of

BACKUP = Path(__file__).with_name("backup-version-1.zip")
GM_PAGES = ("bestiary", "encounters", "improvise", "tables", "notes", "seats")


def rows_in_the_file():
    with ZipFile(BACKUP) as archive:
        tables = [name for name in archive.namelist() if name.endswith(".tsv")]
        counts = {Path(name).stem: archive.read(name).count(b"\n") for name in tables}
    return {table: count for table, count in counts.items() if count}


def rows_in(table):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT count(*) FROM {table}")
        return cursor.fetchone()[0]


def pages_of(seat):
    routes = ["campaign", "fight", "journal", *(GM_PAGES if seat.is_gm else ())]
    yield from (reverse(route, args=[seat.campaign_id]) for route in routes)
    for hero in seat.campaign.characters.filter(seat=seat):
        for route in ("sheet", "bag", "story"):
            yield reverse(route, args=[seat.campaign_id, hero.id])


def test_it_restores_whole_and_play_goes_on(data):
    backups.restore(file=str(BACKUP), overwrite=True)

    assert not is_behind()
    saved = rows_in_the_file()
    assert {table: rows_in(table) for table in saved} == saved
    assert {campaign.game for campaign in Campaign.objects.all()} == {"palantir", "piogre", "kids"}
    for seat in Seat.objects.all():
        browser = browser_of(seat.user)
        assert [url for url in pages_of(seat) if browser.get(url).status_code != 200] == []

    ford = Campaign.objects.get(name="The Ford")
    ana = ford.characters.get(name="Ana")
    tap = {"do": "adjust", "hero": ana.id, "value": "endurance", "change": "-2", "key": new_id()}
    browser_of(ana.seat.user).post(reverse("fight", args=[ford.id]), tap)
    assert state_of(ford).heroes[ana.id].endurance == 16 - 3 - 2
