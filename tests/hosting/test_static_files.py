import pytest

from palantir.hosting.static_files import BUILDS_KEPT, build_static_files


@pytest.fixture
def sheet(settings, tmp_path):
    (tmp_path / "source").mkdir()
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    return tmp_path / "source/app.css"


def test_the_same_files_are_built_once(sheet, tmp_path):
    sheet.write_text("a { color: red }")
    build = build_static_files(tmp_path / "static")
    (build / "mark").touch()

    assert (build_static_files(tmp_path / "static") / "mark").exists()


def test_an_edit_is_built_again_and_old_builds_are_dropped(sheet, tmp_path):
    for width in range(BUILDS_KEPT + 2):
        sheet.write_text(f"a {{ width: {width}px }}")
        (hashed,) = build_static_files(tmp_path / "static").glob("app.*.css")
        assert hashed.read_text() == sheet.read_text()

    assert len(list((tmp_path / "static").iterdir())) == BUILDS_KEPT
