"""Someone at a terminal, running the real command."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import httpx
import psutil
import pytest

from palantir import cli
from palantir.hosting.cluster import Cluster
from palantir.hosting.embedded import embedded_database

PATIENCE = 90


def open_folder():
    """pytest's own folders are closed to the user that PostgreSQL runs as under root."""
    folder = Path(tempfile.mkdtemp(prefix="palantir test "))
    folder.chmod(0o711)
    return folder


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Host:
    def __init__(self, data):
        self.data = data
        self.command = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PALANTIR_", "DATABASE_URL", "DJANGO_"))
        } | {"PALANTIR_DATA_DIR": str(data), "PYTHONUTF8": "1"}
        self.servers = []
        # Its cookies outlive a server. Each request opens a connection, which any worker may take.
        self.browser = httpx.Client(
            headers={"connection": "close"}, timeout=PATIENCE, trust_env=False, verify=False
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.browser.close()
        for server in self.servers:
            server.discard()
        if (self.data / "postgres").is_dir():
            Cluster((self.data / "postgres").resolve()).stop()

    def run(self, *words, **environment):
        return subprocess.run(
            [*self.command, *words],
            env=self.environment | environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def exit_of(self, *words, **environment):
        """How a command ends that stops before Django is needed, without paying for a process."""
        with (
            patch.dict(os.environ, self.environment | environment, clear=True),
            patch("sys.argv", ["palantir", *words]),
            patch("signal.signal"),
            pytest.raises(SystemExit) as ended,
        ):
            cli.main()
        return ended.value.code

    def refusal(self, *words, **environment):
        """The one line that such a command fails with."""
        (line,) = self.exit_of(*words, **environment).splitlines()
        return line

    def serve(self, *options, port=0, **environment):
        command = [*self.command, "serve", "--port", str(port), *options]
        self.servers.append(server := Server(command, self.environment | environment, self.browser))
        server.wait_until_ready()
        return server

    def database(self):
        """A context that gives the embedded database's URL, as to any other command."""
        return embedded_database(self.data)

    def postgres(self):
        return psutil.Process(int((self.data / "postgres/postmaster.pid").read_text().split()[0]))


class Server:
    def __init__(self, command, environment, browser):
        self.browser = browser
        self.folder = tempfile.TemporaryDirectory()
        self.out, self.err = Path(self.folder.name, "out"), Path(self.folder.name, "err")
        with self.out.open("w") as out, self.err.open("w") as err:
            self.process = psutil.Popen(
                command,
                env=environment,
                cwd=self.folder.name,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )

    def wait_until_ready(self):
        eventually(lambda: "Ctrl-C" in self.out.read_text() or not is_alive(self.process))
        assert is_alive(self.process), self.err.read_text()
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.out.read_text())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        assert self.get("/healthz").status_code == 200

    def get(self, path, **headers):
        return self.browser.get(self.url + path, headers=headers)

    def new_campaign(self):
        """Tries the demo, and gives the path of its stream."""
        self.browser.cookies["csrftoken"] = token = "t" * 32
        opened = self.browser.post(f"{self.url}/demo", headers={"X-CSRFToken": token})
        return opened.headers["location"].replace("/fight", "/stream")

    @contextmanager
    def stream(self, path):
        with self.browser.stream("GET", self.url + path) as response:
            assert response.status_code == 200
            yield response

    def ctrl_c(self):
        """As a terminal does it, to the whole process group. Gives the exit status."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(PATIENCE)

    def discard(self):
        if is_alive(self.process):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait(PATIENCE)
        self.folder.cleanup()
