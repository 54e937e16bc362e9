"""Choosing the database, embedded or the host's own, and bringing its tables up to date."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import dj_database_url
import django
import psycopg
from django.apps import apps
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from palantir.hosting.data_dir import open_data_dir, use_secret_key
from palantir.hosting.embedded import embedded_database
from palantir.hosting.problem import HostingError

OLDEST_POSTGRESQL = 15
MIGRATION_LOCK = int.from_bytes(b"palantir")


@contextmanager
def database(data: Path) -> Iterator[bool]:
    """Have DATABASE_URL name a database that answers, for this process and its children.

    Gives whether it is the embedded one.
    """
    given = os.environ.get("DATABASE_URL")
    with nullcontext(_checked(given)) if given else embedded_database(data) as url:
        os.environ["DATABASE_URL"] = url
        try:
            yield not given
        finally:
            disconnect()


@contextmanager
def django_on_its_data() -> Iterator[Path]:
    """For a command of our own: the data folder, with its key and its database ready to use."""
    data = open_data_dir()
    use_secret_key(data)
    with database(data):
        django.setup()
        yield data


def own_connection() -> psycopg.Connection[Any]:
    """One outside the pool, whose locks and settings end with it."""
    return psycopg.connect(**connection.get_connection_params(), autocommit=True)


def is_in_use() -> bool:
    """Whether anything is connected. To be asked before this process opens its own pool."""
    others = """
        SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()
    """
    with own_connection() as asking:
        return bool(asking.execute(others).fetchone())


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate() -> None:
    try:
        # Servers that share a database may start together. The lock lasts as long as `guard`.
        with own_connection() as guard:
            guard.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            if is_behind():
                call_command("migrate", interactive=False, verbosity=0)
    except (DatabaseError, psycopg.Error) as error:
        raise HostingError(f"Cannot set up the database: {first_line(error)}") from error


def disconnect() -> None:
    """Close the pool, which would otherwise try to reconnect to a database that is stopping."""
    if apps.ready:
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]


def _checked(url: str) -> str:
    try:
        with psycopg.connect(**_parameters(url)) as attempt:
            version = attempt.info.server_version // 10_000
    except psycopg.Error as error:
        raise HostingError(f"Cannot connect to DATABASE_URL: {first_line(error)}") from error
    if version < OLDEST_POSTGRESQL:
        raise HostingError(
            f"DATABASE_URL is PostgreSQL {version}; {OLDEST_POSTGRESQL} or later is needed."
        )
    return url


def _parameters(url: str) -> dict[str, Any]:
    # The URL holds a password, so the message never repeats it.
    malformed = HostingError(
        "DATABASE_URL must look like postgresql://user:password@host:5432/database."
    )
    try:
        parts = dj_database_url.parse(url)
    except ValueError:
        raise malformed from None
    if parts["ENGINE"] != "django.db.backends.postgresql" or not parts["NAME"]:
        raise malformed
    named = {
        "dbname": parts["NAME"],
        "user": parts["USER"],
        "password": parts["PASSWORD"],
        "host": parts["HOST"],
        "port": parts["PORT"],
    }
    given = {name: value for name, value in named.items() if value}
    return {"connect_timeout": 5} | parts.get("OPTIONS", {}) | given


def first_line(error: Exception) -> str:
    return " ".join(str(error).partition("\n")[0].split())
