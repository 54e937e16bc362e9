import shutil

import pytest

from palantir.hosting.cluster import throwaway_database
from tests.hosting.host import Host, open_folder


@pytest.fixture
def newcomer():
    """A host who has never run the app."""
    folder = open_folder()
    with Host(folder / "data") as host:
        yield host
    shutil.rmtree(folder)


@pytest.fixture
def other_database():
    with throwaway_database() as url:
        yield url
