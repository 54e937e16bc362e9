"""The `palantir` command."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Callable
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from palantir.hosting.backups import back_up_before_migrating, backup, restore
from palantir.hosting.data_dir import open_data_dir, use_secret_key
from palantir.hosting.database import database
from palantir.hosting.problem import HostingError
from palantir.hosting.safety import sign_out_everyone
from palantir.hosting.serve import serve
from palantir.hosting.web import GC_THRESHOLD

# Each worker may hold a dozen of the embedded database's 250 connections.
MOST_WORKERS = 16
OWN_COMMANDS: dict[str, Callable[..., None]] = {
    "serve": serve,
    "backup": backup,
    "restore": restore,
    "sign-out-everyone": sign_out_everyone,
}
WITHOUT_DATABASE = {
    "check",
    "findstatic",
    "help",
    "makemessages",
    "makemigrations",
    "read-table",
    "version",
}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "palantir.settings"
    gc.set_threshold(GC_THRESHOLD)
    _stop_cleanly_on_signals()
    words = sys.argv[1:]
    try:
        if not words or words[0] in OWN_COMMANDS or words[0].startswith("-"):
            options = vars(_parser().parse_args(words or ["--help"]))
            OWN_COMMANDS[words[0]](**options)
        else:
            _manage(words)
    except (HostingError, ImproperlyConfigured) as error:
        sys.exit(f"palantir: {error}")
    except OSError as error:
        if not error.filename:
            raise
        sys.exit(f"palantir: Cannot use {error.filename}: {error.strerror}.")
    except KeyboardInterrupt:
        # Ctrl-C is how a server is meant to end, but it leaves any other command unfinished.
        sys.exit(0 if words[0] == "serve" else 130)


def _manage(words: list[str]) -> None:
    if words[0] == "runserver":
        raise HostingError("Django's own server cannot send live updates: use `palantir serve`.")
    if words[0] in WITHOUT_DATABASE or {"-h", "--help"} & set(words):
        os.environ.pop("DATABASE_URL", None)
        os.environ.setdefault("PALANTIR_SECRET_KEY", "these commands sign nothing")
        execute_from_command_line(["palantir", *words])
        return
    data = open_data_dir()
    use_secret_key(data)
    with database(data) as embedded:
        if embedded and words[0] == "migrate":
            django.setup()
            back_up_before_migrating(data)
        execute_from_command_line(["palantir", *words])


def _stop_cleanly_on_signals() -> None:
    """Unwind as for Ctrl-C, so that the embedded database is stopped too."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A closed terminal means stop, unless `nohup` said otherwise.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="palantir",
        description="Compagnon: character sheets and live play for Palantír RPG.",
        epilog="Any other command goes to Django: `palantir help` lists them.",
    )
    parser.add_argument("--version", action="version", version=version("palantir"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    command = commands.add_parser("serve", help="start the database and serve the app")
    command.add_argument(
        "--port",
        type=_between(0, 65535),
        default=8000,
        metavar="N",
        help="8000; 0 picks a free one",
    )
    command.add_argument(
        "--workers", type=_between(1, MOST_WORKERS), default=1, metavar="N", help="web processes"
    )
    command.add_argument("--lan", action="store_true", help="let the home network's phones join")
    command.add_argument(
        "--public-url", default="", metavar="URL", help="the address behind a proxy or tunnel"
    )
    command.add_argument(
        "--backups", action="store_true", help="keep daily backups of DATABASE_URL's database too"
    )
    command = commands.add_parser("backup", help="save everything to one file, even while serving")
    command.add_argument("file", metavar="FILE", help="a zip; - for standard output")
    command.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")
    command = commands.add_parser("restore", help="bring a backup back, with the server stopped")
    command.add_argument("file", metavar="FILE", help="a backup; - for standard input")
    command.add_argument("--overwrite", action="store_true", help="replace the data that is there")
    commands.add_parser("sign-out-everyone", help="end every session, as after losing the key")
    return parser


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return number
