"""The folder that holds the embedded database, the secret key and the built static files."""

import os
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import platformdirs
from filelock import FileLock

from palantir.hosting.problem import HostingError

SYSTEM_STATE = Path("/var/lib/palantir")


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _default() -> Path:
    return SYSTEM_STATE if is_root() else platformdirs.user_data_path("palantir", False)


def open_data_dir() -> Path:
    """The data folder, made if it is missing and known to be writable."""
    folder = Path(os.environ.get("PALANTIR_DATA_DIR") or _default()).expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # A folder that already holds something may serve other ends, so its mode is left alone.
        if not any(folder.iterdir()) and _is_mine(folder):
            # Under root PostgreSQL runs as another user, who has to pass through.
            folder.chmod(0o711 if is_root() else 0o700)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise HostingError(
            f"Cannot keep data in {folder}: {reason}. Set PALANTIR_DATA_DIR to another folder."
        ) from error
    return folder


def _is_mine(folder: Path) -> bool:
    return sys.platform == "win32" or folder.stat().st_uid == os.geteuid()


def use_secret_key(folder: Path) -> None:
    """Give the settings the folder's key, unless the host brought one."""
    if not os.environ.get("PALANTIR_SECRET_KEY"):
        os.environ["PALANTIR_SECRET_KEY"] = _stored_key(folder)


def _stored_key(folder: Path) -> str:
    # Guests have no password: a new key would sign every one of them out for good.
    file = folder / "secret-key"
    with FileLock(folder / "secret-key.lock", mode=0o600):
        if not file.exists() or not file.read_text().strip():
            store_key(folder, secrets.token_urlsafe(50))
        return file.read_text().strip()


def store_key(folder: Path, key: str) -> None:
    with private_file(folder / "secret-key") as file:
        file.write(f"{key}\n".encode())


@contextmanager
def private_file(target: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that takes its name once it is whole and on disk."""
    try:
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=target.parent) as aside:
            draft = Path(aside, "draft")
            draft.touch(0o600)
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise HostingError(f"Cannot write {target}: {error.strerror}.") from error
