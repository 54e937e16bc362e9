import shutil
import tempfile
from pathlib import Path

import pytest

from palantir.hosting.cluster import throwaway_database
from tests.hosting.host import Host


def open_folder():
    """pytest's own folders are closed to the user that PostgreSQL runs as under root."""
    folder = Path(tempfile.mkdtemp(prefix="palantir test "))
    folder.chmod(0o711)
    return folder


@pytest.fixture
def newcomer():
    """A host who has never run the app."""
    folder = open_folder()
    with Host(folder / "l'été $HOME") as host:
        yield host
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def _used_data():
    folder = open_folder()
    yield folder / "my data"
    shutil.rmtree(folder)


@pytest.fixture
def host(_used_data):
    """A host whose data folder outlives the test, since a first start is slow."""
    with Host(_used_data) as host:
        yield host


@pytest.fixture
def other_database():
    with throwaway_database() as url:
        yield url
