"""Hashed and compressed static files, built once for each content that they have had."""

import shutil
from hashlib import blake2s
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.management.commands.collectstatic import Command
from django.core.management import call_command
from filelock import FileLock
from whitenoise.storage import CompressedManifestStaticFilesStorage

# An older server on the same data may still be serving one of the earlier builds.
BUILDS_KEPT = 3
# django-htmx also ships htmx 4, extensions and readable sources: seconds of Brotli for nobody.
UNUSED = [".*", "*~", "django_htmx/ext/*", "django_htmx/*-4.*", "django_htmx/htmx-2.js"]


class _Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def compress_files(self, paths: set[str]) -> Any:
        """Pages name only the hashed copies."""
        return super().compress_files(paths - self.hashed_files.keys())


def build_static_files(builds: Path) -> Path:
    """The folder to use as STATIC_ROOT."""
    builds.mkdir(exist_ok=True)
    build = builds / _fingerprint()
    with FileLock(builds.with_suffix(".lock"), mode=0o600):
        if not build.exists():
            draft = builds / "draft"
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            collect = Command()
            collect.storage = _Storage(location=draft)
            call_command(collect, interactive=False, ignore_patterns=UNUSED, verbosity=0)
            draft.rename(build)
        build.touch()
        for old in sorted(builds.iterdir(), key=lambda path: path.stat().st_mtime)[:-BUILDS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    return build


def _fingerprint() -> str:
    files = {
        name: Path(storage.path(name))
        for finder in reversed(list(get_finders()))
        for name, storage in finder.list(UNUSED)
    }
    digest = blake2s(digest_size=8)
    for name, file in sorted(files.items()):
        digest.update(name.encode() + blake2s(file.read_bytes()).digest())
    return digest.hexdigest()
