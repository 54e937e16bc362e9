"""What a server does once a day, so that its host needs no scheduler."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from io import StringIO
from pathlib import Path

from django.core.management import call_command
from django.db import connection

from palantir.hosting.archive import holds_anything
from palantir.hosting.backups import keep_backup
from palantir.hosting.database import own_connection

logger = logging.getLogger(__name__)

CHORES_LOCK = int.from_bytes(b"chores")
# A laptop sleeps through timers, so the calendar is looked at often.
CHECK_SECONDS = 600
FAREWELL_SECONDS = 2


@contextmanager
def daily_chores(data: Path, *, back_up: bool) -> Iterator[None]:
    stopping = threading.Event()

    def keep_up() -> None:
        while not stopping.is_set():
            try:
                do_chores(data, date.today(), back_up=back_up)
            except Exception:  # A full disk must not stop play, nor the next attempt.
                if not stopping.is_set():
                    logger.exception("The daily backup or tidying failed, and will be tried again.")
            finally:
                connection.close()
            stopping.wait(CHECK_SECONDS)

    thread = threading.Thread(target=keep_up, name="chores", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(FAREWELL_SECONDS)


def do_chores(data: Path, today: date, *, back_up: bool) -> None:
    """Once a day for each data folder, and never on two servers of one database at once."""
    with own_connection() as guard, guard.transaction():
        locked = guard.execute("SELECT pg_try_advisory_xact_lock(%s)", [CHORES_LOCK]).fetchone()
        if locked != (True,):
            return
        # The backup comes first, since tidying deletes.
        if back_up and holds_anything():
            _once(data / "backed-up-on", today, lambda: keep_backup(data, "daily"))
        _once(data / "tidied-on", today, lambda: call_command("tidy", stdout=StringIO()))


def _once(record: Path, today: date, chore: Callable[[], object]) -> None:
    if not record.exists() or record.read_text() != str(today):
        chore()
        record.write_text(str(today))
