import gc
import os
import shutil
import signal
from collections.abc import Iterator

import dj_database_url
import hypothesis
import pytest
from django.conf import settings
from django.contrib.contenttypes.management import create_contenttypes
from django.db.models.signals import post_migrate
from django.utils import translation

from palantir.hosting.cluster import throwaway_database
from tests.hosting.host import Host, open_folder

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")

NO_BROWSER = "no Chromium"

# Nothing reads these tables, which Django would fill again after each transactional test.
post_migrate.disconnect(create_contenttypes)
post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


def pytest_collection_finish() -> None:
    """Spare the garbage collector from going through every imported module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings() -> Iterator[None]:
    """Give this run a cluster of its own. pytest-django asks only when a test needs one."""
    if os.environ.get("DATABASE_URL"):
        yield
        return
    # A run that is terminated, as by `timeout`, must still stop its cluster.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with throwaway_database() as url:
        address = dj_database_url.parse(url)
        settings.DATABASES["default"].update(
            {key: address[key] for key in ("HOST", "PORT", "USER")}
        )
        yield


@pytest.fixture(autouse=True)
def _english() -> None:
    """A request made in French leaves French active in its thread."""
    translation.activate("en")


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    skipped = [
        r for r in terminalreporter.stats.get("skipped", []) if NO_BROWSER in str(r.longrepr)
    ]
    if skipped:
        terminalreporter.write_line(
            f"Skipped the browser tests ({len(skipped)}): install Chromium, "
            "or set PALANTIR_CHROMIUM to its path.",
            yellow=True,
        )


@pytest.fixture
def dice(monkeypatch):
    """`dice("fate 7, bravery 3 4; damage 5")` loads the server's next rolls. Others are random."""
    from palantir.campaigns import acts
    from tests.rules.palantir.cast import Script

    script, system = Script(), acts.SYSTEM_DICE

    class Loaded:
        def roll(self, handful, who):
            return (script if script.handfuls else system).roll(handful, who)

    monkeypatch.setattr(acts, "SYSTEM_DICE", Loaded())
    yield lambda text: script.handfuls.extend(Script(text).handfuls)
    assert not script.handfuls, f"dice left over: {script.handfuls}"


@pytest.fixture(scope="session")
def used_data():
    """A data folder that outlives a test, since a first start is slow."""
    folder = open_folder()
    yield folder / "l'été $HOME"
    shutil.rmtree(folder)


@pytest.fixture
def host(used_data):
    with Host(used_data) as host:
        yield host
