"""`make bench`. It prints what it measures, and judges nothing by its exit status."""

import argparse
import os
import platform
import shutil
import signal
from contextlib import contextmanager
from unittest.mock import patch

import django
import uvloop

from palantir.hosting.cluster import throwaway_database
from palantir.hosting.database import disconnect, migrate
from palantir.hosting.web import allow_many_connections
from tests.bench import forecast, load, one_table
from tests.bench.verdict import HEADING
from tests.hosting.host import Host, open_folder

PARTS = ["tables", "phone", "growth", "forecast"]


@contextmanager
def served(workers):
    """The real command on a new data folder. Its rate limits allow for one address."""
    folder = open_folder()
    try:
        with Host(folder / "data") as host:
            server = host.serve("--workers", str(workers), PALANTIR_RATE_FACTOR="1000")
            yield host, server, {"web": server.process, "PostgreSQL": host.postgres()}
            print(server.err.read_text(), end="")
    finally:
        shutil.rmtree(folder)


async def tables(options):
    with served(options.workers) as (_, server, processes):
        limits = {"seconds": options.seconds, "most": options.most}
        return await load.verdicts(server.port, processes, **limits)


async def phone(options):
    with served(options.workers) as (host, server, processes), host.database() as database:
        table = await one_table.in_a_fight(server.port)
        return [
            await one_table.change_endurance(table, processes),
            await one_table.visit_the_sheet(table),
            await one_table.idle_streams(table, server.process, database),
        ]


def growth():
    with (
        throwaway_database() as url,
        patch.dict(os.environ, DATABASE_URL=url, DJANGO_SETTINGS_MODULE="tests.settings"),
    ):
        django.setup()
        from tests.bench import growth

        django.conf.settings.ALLOWED_HOSTS = ["testserver"]
        try:
            migrate()
            return growth.measure()
        finally:
            disconnect()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("--only", action="append", choices=PARTS)
    parser.add_argument("--seconds", type=int, default=30, choices=range(10, 301), metavar="10-300")
    parser.add_argument("--most", type=int, default=300, choices=range(1, 1001), metavar="TABLES")
    parser.add_argument("--workers", type=int, default=2, choices=range(1, 17), metavar="1-16")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), metavar="1-9")
    options = parser.parse_args()
    parts, verdicts = options.only or PARTS, []

    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"{options.workers} workers on loopback; {options.seconds} s for each number of tables\n")
    allow_many_connections()
    # A run that is terminated must still stop its server and its database.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if "tables" in parts:
        verdicts += uvloop.run(tables(options))
    if "phone" in parts:
        verdicts += uvloop.run(phone(options))
    if "growth" in parts:
        verdicts += growth()
    if verdicts:
        print("", HEADING, *verdicts, "", sep="\n")
    if "forecast" in parts:
        forecast.measure(options.runs)


if __name__ == "__main__":
    main()
