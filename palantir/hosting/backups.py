"""`palantir backup`, `palantir restore`, and the backups that are made unasked."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.db import Error

from palantir.hosting import archive
from palantir.hosting.data_dir import private_file, store_key
from palantir.hosting.database import (
    django_on_its_data,
    first_line,
    is_behind,
    is_in_use,
    migrate,
)
from palantir.hosting.problem import HostingError

KEPT = 10
STANDARD_STREAM = "-"


def backup(*, file: str, overwrite: bool) -> None:
    target = Path(file)
    if file != STANDARD_STREAM and target.exists() and not (overwrite and target.is_file()):
        raise HostingError(f"{file} already exists. Choose another name, or add --overwrite.")
    with django_on_its_data():
        if not archive.holds_anything():
            raise HostingError("The database is empty. Is PALANTIR_DATA_DIR or DATABASE_URL set?")
        if file == STANDARD_STREAM:
            archive.write(sys.stdout.buffer, secret_key=settings.SECRET_KEY)
            return
        _save(target)
    print(f"Saved to {file}. Keep it private: it holds every campaign, and the secret key.")


def restore(*, file: str, overwrite: bool) -> None:
    with _source(file) as source, archive.opened(source, file) as (content, manifest):
        if os.environ.get("PALANTIR_SECRET_KEY") not in (None, "", manifest.secret_key):
            raise HostingError(
                "PALANTIR_SECRET_KEY is not the backup's key, so every guest would be signed out. "
                f"Unset it, or set it to the key in the backup's {archive.MANIFEST}."
            )
        with django_on_its_data() as data:
            if is_in_use():
                raise HostingError("The database is in use. Stop the server, then restore.")
            if not archive.is_understood(manifest):
                raise archive.newer(file)
            if archive.holds_anything():
                if not overwrite:
                    raise HostingError(
                        "This database already holds data. To replace it, add --overwrite."
                    )
                print(f"What was there is kept in {keep_backup(data, 'before-restore')}")
            try:
                archive.load(content, manifest)
            except Error as error:
                raise HostingError(
                    f"Cannot restore {file}, and nothing was changed: {first_line(error)}"
                ) from error
            store_key(data, manifest.secret_key)
            migrate()
    print(f"Restored the backup of {manifest.made_at:%Y-%m-%d %H:%M} UTC.")


def back_up_before_migrating(data: Path) -> None:
    if is_behind() and archive.holds_anything():
        print(f"Before this upgrade, the data was saved to {keep_backup(data, 'before-upgrade')}")


def keep_backup(data: Path, occasion: str) -> Path:
    """Add a backup to the data folder's last ten, unless the latest has the same rows.

    Otherwise ten idle days, or ten starts that fail, would push out every earlier state.
    """
    folder = data / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    earlier = sorted(folder.glob("????-??-??-??????.???-*.zip"))
    moment = f"{datetime.now(UTC):%Y-%m-%d-%H%M%S.%f}"[:-3]
    _save(new := folder / f"{moment}-{occasion}.zip")
    if earlier and _are_alike(earlier[-1], new):
        # The new one takes its place, since it is known to be whole.
        earlier.pop().unlink(missing_ok=True)
    for old in earlier[: 1 - KEPT]:
        old.unlink(missing_ok=True)
    return new


def _are_alike(one: Path, other: Path) -> bool:
    with suppress(BadZipFile, OSError), ZipFile(one) as first, ZipFile(other) as second:
        return archive.checksums(first) == archive.checksums(second)
    return False


def _save(target: Path) -> None:
    with private_file(target) as file:
        archive.write(file, secret_key=settings.SECRET_KEY)


@contextmanager
def _source(file: str) -> Iterator[IO[bytes]]:
    # A zip is read from its end, which a pipe does not allow.
    with tempfile.TemporaryFile() if file == STANDARD_STREAM else open(file, "rb") as source:
        if file == STANDARD_STREAM:
            shutil.copyfileobj(sys.stdin.buffer, source)
        yield source
