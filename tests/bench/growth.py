"""Does a screen slow down as the database, or the fight, grows? Through Django's test client."""

import time
from itertools import cycle
from statistics import median
from unittest.mock import Mock

from django.apps import apps
from django.db import connection, transaction

from palantir.campaigns.models import Campaign, Entry
from palantir.play.journal.selection import PAGE
from tests.bench.verdict import Verdict
from tests.play.cast import Evening
from tests.rules.palantir.cast import group

ROUNDS = 40
ENTRIES, CAMPAIGNS = 100_000, 10_000
REFRESH = {"HX-Request": "true"}


def fighting(combatants):
    table = Evening()
    table.start(group("goblin", combatants - 2))
    for attribute in ["strength", "mind"] * 3:
        table.tap(table.gwen, "roll_attribute", hero=table.ana, attribute=attribute)
    return table


def cost(table):
    """Queries and milliseconds for a tap, then the GM's tracker, a sheet and the journal's page."""
    changes, waits = cycle(["-1", "+1"]), []
    views = [
        (table.gwen, ["fight"]),
        (table.bruno, ["sheet", table.bo]),
        (table.bruno, ["journal"]),
    ]

    def tap():
        table.tap(table.alice, "adjust", hero=table.ana, value="endurance", change=next(changes))

    def round_():
        tap()
        for seat, route in views:
            assert table.browser(seat).get(table.url(*route), headers=REFRESH).status_code == 200

    for _ in range(PAGE):  # so that the journal's page is full in every case
        tap()
    for _ in range(ROUNDS):
        began = time.perf_counter()
        round_()
        waits.append((time.perf_counter() - began) * 1000)
    with connection.execute_wrapper(counted := Mock(side_effect=lambda run, *query: run(*query))):
        round_()
    tap()
    assert counted.called
    return counted.call_count, median(waits)


def an_old_database():
    table = fighting(5)
    queries, new = cost(table)
    age()
    queries_now, old = cost(table)
    assert Campaign.objects.count() > CAMPAIGNS and table.campaign.entries.count() > ENTRIES
    return Verdict(
        f"{ENTRIES:,} journal entries and {CAMPAIGNS:,} other campaigns, against a new database",
        "same queries, time within 1.2 ×",
        f"{queries_now} queries against {queries}; "
        f"{old / new:.2f} × ({old:.0f} ms against {new:.0f})",
        queries_now == queries and old <= 1.2 * new,
    )


def age():
    """Copy every row for each other campaign, and give the first one the long journal."""
    others = [m for m in apps.get_models() if m._meta.app_label not in ("auth", "contenttypes")]
    with transaction.atomic():
        for model in set(others) - {Entry}:
            _copy(model, CAMPAIGNS, renamed=_is_a_key)
        first = Entry.objects.filter(rolled=True).earliest("id").id
        _copy(Entry, CAMPAIGNS, renamed=_is_a_key, only=f"id = {first}")
        _copy(Entry, ENTRIES, renamed=lambda f: f.name in ("ref", "key"), only=f"id = {first + 1}")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def _is_a_key(field):
    return field.unique or field.is_relation


def _copy(model, times, *, renamed, only="true"):
    def source(field):
        column = f'"{field.column}"'
        if not renamed(field):
            return column
        if field.db_type(connection) == "bigint":
            return f"{column} + n * 1000"
        return f"left(md5({column} || '-' || n), 12)"

    fields = [f for f in model._meta.concrete_fields if not (model is Entry and f.primary_key)]
    columns, name = ", ".join(f'"{field.column}"' for field in fields), model._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {name} ({columns}) SELECT {', '.join(map(source, fields))} "
            f"FROM {name}, generate_series(1, {times}) AS n WHERE {only}"
        )


def a_big_fight():
    (_, small), (_, big) = cost(fighting(20)), cost(fighting(200))
    return Verdict(
        "200 combatants against 20",
        "time at most 10 ×",
        f"{big / small:.1f} × ({big:.0f} ms against {small:.0f})",
        big <= 10 * small,
    )


def measure():
    return [an_old_database(), a_big_fight()]
