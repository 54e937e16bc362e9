"""Hashed and compressed static files, built once for each content that they have had."""

import shutil
from hashlib import blake2s
from pathlib import Path

from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.management.commands.collectstatic import Command
from django.core.management import call_command
from filelock import FileLock
from whitenoise.storage import CompressedManifestStaticFilesStorage

# An older server on the same data may still be serving one of the earlier builds.
BUILDS_KEPT = 3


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
            collect.storage = CompressedManifestStaticFilesStorage(location=draft)
            call_command(collect, interactive=False, verbosity=0)
            draft.rename(build)
        build.touch()
        for old in sorted(builds.iterdir(), key=lambda path: path.stat().st_mtime)[:-BUILDS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    return build


def _fingerprint() -> str:
    files = {
        name: Path(storage.path(name))
        for finder in reversed(list(get_finders()))
        for name, storage in finder.list([".*", "*~"])
    }
    digest = blake2s(digest_size=8)
    for name, file in sorted(files.items()):
        digest.update(name.encode() + blake2s(file.read_bytes()).digest())
    return digest.hexdigest()
