"""The data folder's own database: the first command starts it, and the last one stops it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from palantir.hosting import postgres
from palantir.hosting.cluster import Cluster
from palantir.hosting.problem import HostingError


@contextmanager
def embedded_database(data: Path) -> Iterator[str]:
    """The URL of the running database, shared with any other command on the same folder."""
    users = data / "users"
    users.mkdir(mode=0o700, exist_ok=True)
    turn = FileLock(data / "postgres.lock", mode=0o600)
    # The system frees a lock when its process dies, so a killed command stops counting.
    presence = FileLock(users / f"{secrets.token_hex(8)}.lock")
    with turn:
        cluster = Cluster(_cluster_folder(data))
        presence.acquire()
    try:
        with turn:
            url = cluster.start()
        yield url
    finally:
        with turn:
            presence.release()
            if not _anyone_left(users):
                cluster.stop()


def _anyone_left(users: Path) -> bool:
    for file in list(users.iterdir()):
        try:
            with FileLock(file, blocking=False):
                pass
        except Timeout:
            return True
        file.unlink(missing_ok=True)
    return False


def _cluster_folder(data: Path) -> Path:
    folder = data / "postgres"
    if not folder.exists() and not folder.is_symlink() and not postgres.can_reach(data):
        # Opening up the folders above would expose whatever else they hold.
        folder.symlink_to(postgres.system_folder("databases") / secrets.token_hex(8))
    folder = folder.resolve()
    if not postgres.can_reach(folder.parent):
        raise HostingError(
            f"PostgreSQL refuses root, and the user 'nobody' cannot enter {folder.parent}. "
            "Move the data to a folder that it can, or run as an ordinary user."
        )
    return folder
