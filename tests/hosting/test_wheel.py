import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.translations import CATALOGUE

CHECKOUT = Path(__file__).parents[2]
FOLDERS = ("palantir", "characters", "bestiary", "combat", "templates", "static")
FILES = ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", ".gitignore")


@pytest.fixture
def installed(tmp_path):
    """The unpacked wheel of a copy, since building rewrites files that other tests are reading."""
    source = tmp_path / "source"
    for folder in FOLDERS:
        shutil.copytree(
            CHECKOUT / folder, source / folder, ignore=shutil.ignore_patterns("*.mo", "__pycache__")
        )
    for file in FILES:
        shutil.copy(CHECKOUT / file, source)
    (source / CATALOGUE).parent.mkdir(parents=True, exist_ok=True)
    (source / CATALOGUE).write_text('msgid "Rest"\nmsgstr "Repos"\n')
    (wheel,) = WheelBuilder(str(source)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    return tmp_path / "site"


def test_the_wheel_holds_its_own_templates_static_files_and_translations(installed, host):
    host.command = [sys.executable, "-P", "-c", "from palantir.cli import main; main()"]
    host.environment["PYTHONPATH"] = str(installed)
    code = """
from django.contrib.staticfiles.finders import find
from django.db import connection
from django.template.loader import get_template
from django.utils import translation
translation.activate("fr")
print(get_template("base.html").origin, find("icons.svg"), translation.gettext("Rest"), sep="\\n")
print(connection.cursor().execute("SELECT 1").fetchone()[0])
"""
    assert host.run("shell", "-v0", "-c", code).stdout.splitlines() == [
        str(installed / "palantir/templates/base.html"),
        str(installed / "palantir/static/icons.svg"),
        "Repos",
        "1",
    ]
    # The database was started for that command alone.
    assert not (host.data / "postgres/postmaster.pid").exists()
    assert host.serve().get("/static/icons.svg").status_code == 200
