"""The backup file: a zip of every table's rows, with the migrations that give them their shape.

It is not a `pg_dump`, which restores only into the same PostgreSQL or a newer one, needs programs
that match the server, and runs whatever SQL the file holds.
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import IO, Any, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import psycopg
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from psycopg import sql
from pydantic import BaseModel

from palantir.hosting.database import MIGRATION_LOCK, own_connection
from palantir.hosting.problem import HostingError

VERSION = 1
MANIFEST = "backup.json"
CHUNK = 1 << 20
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)

TABLES = """
    SELECT table_name, array_agg(column_name::text ORDER BY ordinal_position)
    FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
    WHERE table_schema = current_schema AND table_type = 'BASE TABLE' AND is_generated = 'NEVER'
      AND table_name <> 'django_migrations'
    GROUP BY table_name
"""
SEQUENCES = """
    SELECT sequencename, last_value FROM pg_sequences
    WHERE schemaname = current_schema AND last_value IS NOT NULL
      AND sequencename <> 'django_migrations_id_seq'
"""


class Label(BaseModel):
    """What every version of the file begins with."""

    format: Literal["compagnon-backup"]
    version: int


class Manifest(Label):
    made_at: datetime
    secret_key: str
    migrations: list[tuple[str, str]]
    tables: dict[str, list[str]]
    sequences: dict[str, int]


def write(file: IO[bytes], *, secret_key: str) -> None:
    """Save the database as it is at one instant, while play goes on."""
    with own_connection() as database, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        database.execute("SELECT pg_advisory_lock_shared(%s)", [MIGRATION_LOCK])
        database.execute("SET datestyle = ISO")
        database.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        manifest = Manifest(
            format="compagnon-backup",
            version=VERSION,
            made_at=datetime.now(UTC),
            secret_key=secret_key,
            migrations=database.execute("SELECT app, name FROM django_migrations").fetchall(),
            tables=dict(database.execute(TABLES)),
            sequences=dict(database.execute(SEQUENCES)),
        )
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
        for table, columns in manifest.tables.items():
            with (
                archive.open(_member(table), "w", force_zip64=True) as member,
                database.cursor().copy(_copy(table, columns, "TO STDOUT")) as rows,
            ):
                for row in rows:
                    member.write(row)


@contextmanager
def opened(file: IO[bytes], name: str) -> Iterator[tuple[ZipFile, Manifest]]:
    """A backup that is whole, and of a version that this one reads."""
    try:
        archive = ZipFile(file)
        label = Label.model_validate_json(archive.read(MANIFEST))
    except DAMAGE:
        raise HostingError(f"{name} is not a Compagnon backup, or is damaged.") from None
    with archive:
        if label.version > VERSION:
            raise newer(name)
        try:
            manifest = Manifest.model_validate_json(archive.read(MANIFEST))
            missing = set(map(_member, manifest.tables)) - set(archive.namelist())
            damaged = bool(missing or archive.testzip())
        except DAMAGE:
            damaged = True
        if damaged:
            raise HostingError(f"{name} is damaged. Try another copy, or an earlier backup.")
        yield archive, manifest


def newer(name: str) -> HostingError:
    return HostingError(f"{name} was made by a newer Compagnon. Upgrade this one first.")


def is_understood(manifest: Manifest) -> bool:
    return set(manifest.migrations) <= MigrationExecutor(connection).loader.disk_migrations.keys()


def load(archive: ZipFile, manifest: Manifest) -> None:
    """Replace the database with the backup, at the backup's own migrations: all of it, or none."""
    with transaction.atomic(), connection.wrap_database_errors:
        database: psycopg.Connection[Any] = connection.connection
        database.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        _on_tables(database, "DROP TABLE IF EXISTS {} CASCADE", "django_migrations")
        _migrate_to(set(manifest.migrations))
        _on_tables(database, "TRUNCATE {}")
        # Tables come back in no particular order, and a migration may have hurried the checks.
        database.execute("SET CONSTRAINTS ALL DEFERRED")
        for table, columns in manifest.tables.items():
            with (
                archive.open(_member(table)) as member,
                database.cursor().copy(_copy(table, columns, "FROM STDIN")) as rows,
            ):
                while chunk := member.read(CHUNK):
                    rows.write(chunk)
        for sequence, value in manifest.sequences.items():
            database.execute("SELECT setval(quote_ident(%s), %s)", [sequence, value])


def holds_anything() -> bool:
    """Whether any table has a row that `migrate` did not put there."""
    with own_connection() as database:
        tables = dict(database.execute(TABLES)).keys() - {"auth_permission", "django_content_type"}
        probes = (sql.SQL("SELECT 1 FROM {} LIMIT 1").format(sql.Identifier(t)) for t in tables)
        return any(database.execute(probe).fetchone() for probe in probes)


def checksums(archive: ZipFile) -> dict[str, int]:
    """Equal for two backups of the same rows."""
    return {each.filename: each.CRC for each in archive.infolist() if each.filename != MANIFEST}


def _migrate_to(applied: set[tuple[str, str]]) -> None:
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in everything if (step[0].app_label, step[0].name) in applied]
    executor.migrate(None, plan)


def _on_tables(database: psycopg.Connection[Any], statement: str, *others: str) -> None:
    if tables := [*dict(database.execute(TABLES)), *others]:
        database.execute(sql.SQL(statement).format(_names(tables)))


def _copy(table: str, columns: list[str], direction: str) -> sql.Composed:
    return sql.SQL("COPY {} ({}) {}").format(_names([table]), _names(columns), sql.SQL(direction))


def _names(names: list[str]) -> sql.Composed:
    return sql.SQL(", ").join(map(sql.Identifier, names))


def _member(table: str) -> str:
    return f"tables/{table}.tsv"
