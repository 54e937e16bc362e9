import io
import os
import secrets
import shutil
from unittest.mock import patch
from urllib.parse import quote

import pytest
from django.db import connection

from palantir.hosting import backups, database
from palantir.hosting.database import own_connection
from tests.hosting.host import Host, open_folder


@pytest.fixture
def newcomer():
    """A host who has never run the app."""
    folder = open_folder()
    with Host(folder / "data") as host:
        yield host
    shutil.rmtree(folder)


@pytest.fixture
def other_database(transactional_db):
    """An empty one, on the tests' own server."""
    name, own = f"test_other_{secrets.token_hex(4)}", connection.settings_dict
    user, password, host = (quote(own[part], safe="") for part in ("USER", "PASSWORD", "HOST"))
    with own_connection() as server:
        server.execute(f"CREATE DATABASE {name}")
        yield f"postgresql://{user}:{password}@{host}:{own['PORT'] or 5432}/{name}"
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def data(transactional_db, tmp_path, monkeypatch):
    """A data folder, for commands that run in this process on the tests' database."""
    monkeypatch.setattr(database, "database", lambda _: io.BytesIO())
    monkeypatch.setattr(backups, "is_in_use", lambda: False)
    monkeypatch.setattr(database.django, "setup", lambda: None)
    (folder := tmp_path / "data").mkdir()
    with patch.dict(os.environ, PALANTIR_DATA_DIR=str(folder), PALANTIR_SECRET_KEY=""):
        yield folder
