"""One PostgreSQL data folder and its server, reached through a private socket and never by TCP."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import psutil

from palantir.hosting import postgres
from palantir.hosting.problem import HostingError

USER = "palantir"
SOCKET_PREFIX = "palantir-socket-"
# A socket's whole path must fit in about 100 bytes.
LONGEST_TEMP_DIR = 55


@dataclass(frozen=True)
class Cluster:
    folder: Path
    durable: bool = True

    def start(self) -> str:
        """Create, start or adopt the server, and give its URL. The caller keeps rivals out."""
        if not self.folder.exists():
            self._create()
        self._check_version()
        sockets = self._sockets()
        if not (sockets and self._is_running() and self._is_ready(sockets)):
            self.stop()
            sockets = self._launch()
        return f"postgresql://{USER}@{quote(str(sockets), safe='')}:5432/postgres"

    def stop(self) -> None:
        sockets = self._sockets()
        if self._is_running():
            postgres.run("pg_ctl", "stop", "--mode=fast", cluster=self.folder)
        # After a crash this names a process id that may have gone to another program since.
        (self.folder / "postmaster.pid").unlink(missing_ok=True)
        if sockets and sockets.name.startswith(SOCKET_PREFIX):
            shutil.rmtree(sockets, ignore_errors=True)

    def _create(self) -> None:
        # Built aside, so that an interrupted first start leaves no half-made cluster.
        draft = self.folder.with_name(f"{self.folder.name}.draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        postgres.hand_over(draft)
        postgres.run(
            "initdb",
            f"--username={USER}",
            "--auth-local=trust",
            "--auth-host=reject",
            "--encoding=UTF8",
            "--locale=C",
            "--locale-provider=builtin",
            "--builtin-locale=C.UTF-8",
            *([] if self.durable else ["--no-sync"]),
            cluster=draft,
        )
        with (draft / "postgresql.conf").open("a") as configuration:
            configuration.write("include 'palantir.conf'\n")
        draft.rename(self.folder)

    def _check_version(self) -> None:
        file = self.folder / "PG_VERSION"
        if not file.exists() or file.read_text().strip() != postgres.MAJOR_VERSION:
            raise HostingError(
                f"{self.folder} is not a PostgreSQL {postgres.MAJOR_VERSION} database. "
                "Move it away, or set PALANTIR_DATA_DIR to another folder."
            )

    def _launch(self) -> Path:
        sockets = _private_temp_dir(SOCKET_PREFIX)
        settings = {
            "listen_addresses": "",
            "port": "5432",
            "unix_socket_directories": f'"{sockets.as_posix()}"',
            "max_connections": "250",
            "timezone": "UTC",
            # Statements and their details hold invitation tokens and players' notes.
            "log_min_error_statement": "panic",
            "log_error_verbosity": "terse",
            "log_checkpoints": "off",
        }
        if not self.durable:
            settings |= dict.fromkeys(("fsync", "synchronous_commit", "full_page_writes"), "off")
        configuration = self.folder / "palantir.conf"
        configuration.write_text("".join(f"{k} = '{v}'\n" for k, v in settings.items()), "utf-8")
        postgres.hand_over(configuration)
        try:
            postgres.run("pg_ctl", "start", "--log=server.log", cluster=self.folder)
        except HostingError as error:
            shutil.rmtree(sockets, ignore_errors=True)
            raise HostingError(
                f"The embedded database did not start: see {self.folder / 'server.log'}."
            ) from error
        return sockets

    def _pid_file(self) -> list[str]:
        """The server's process id, folder, start time, port and socket folder."""
        with suppress(FileNotFoundError, IndexError):
            lines = (self.folder / "postmaster.pid").read_text("utf-8").splitlines()
            # A copied folder carries the original's file, and that server is not ours to touch.
            if self.folder.samefile(lines[1]):
                return lines
        return []

    def _sockets(self) -> Path | None:
        lines = self._pid_file()
        return Path(lines[4]) if len(lines) > 4 and lines[4] else None

    def _is_running(self) -> bool:
        try:
            process = psutil.Process(int(self._pid_file()[0]))
            return process.name().startswith("postgres") and process.status() != "zombie"
        except (IndexError, ValueError, psutil.NoSuchProcess):
            return False

    def _is_ready(self, sockets: Path) -> bool:
        try:
            postgres.run(
                "pg_isready", "-h", str(sockets), "-U", USER, "-d", "postgres", cluster=self.folder
            )
        except HostingError:
            return False
        return True


@contextmanager
def throwaway_database() -> Iterator[str]:
    """The URL of a fast, empty database that leaves nothing behind."""
    parent = _private_temp_dir("palantir-throwaway-")
    cluster = Cluster(parent / "postgres", durable=False)
    try:
        yield cluster.start()
    finally:
        cluster.stop()
        shutil.rmtree(parent)


def _private_temp_dir(prefix: str) -> Path:
    parent = Path(tempfile.gettempdir())
    if Path("/tmp").is_dir() and (
        len(bytes(parent)) > LONGEST_TEMP_DIR or not postgres.can_reach(parent)
    ):
        parent = Path("/tmp")
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
    postgres.hand_over(folder)
    return folder
