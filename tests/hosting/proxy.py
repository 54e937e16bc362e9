"""Caddy on loopback, with docker-compose.yml's own configuration and a certificate of its own."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

from tests.hosting.host import PATIENCE, eventually

COMPOSE = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())
ON_THIS_MACHINE_ONLY = """{
  default_bind 127.0.0.1
  auto_https disable_redirects
  local_certs
  skip_install_trust
"""


@contextmanager
def reserved_port():
    """Bound and not listening, so that only Caddy, which also shares its ports, can take it."""
    with socket.socket() as placeholder:
        placeholder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        placeholder.bind(("127.0.0.1", 0))
        yield placeholder.getsockname()[1]


@contextmanager
def caddy(folder, public_url, *ports):
    """Gives its log."""
    if not shutil.which("caddy") and not os.environ.get("CI"):
        pytest.skip("no Caddy")
    text = COMPOSE["configs"]["caddyfile"]["content"].replace("$$", "$")
    text = text.replace("app:8000", " ".join(f"127.0.0.1:{port}" for port in ports))
    (folder / "Caddyfile").write_text(text.replace("{\n", ON_THIS_MACHINE_ONLY, 1))
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "PUBLIC_URL": public_url}
    with (log := folder / "log").open("w") as file:
        process = subprocess.Popen(["caddy", "run"], cwd=folder, env=environment, stderr=file)
    try:
        eventually(lambda: "certificate obtained" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        yield log
    finally:
        process.kill()
        process.wait(PATIENCE)
