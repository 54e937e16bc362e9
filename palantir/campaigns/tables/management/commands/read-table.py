import io
import json
import sys
from argparse import ArgumentParser
from html import unescape
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from palantir.campaigns.tables.files import read_file
from palantir.rules.refusal import Refusal
from palantir.rules.tables.writing import described
from palantir.wording.tables import why_not


class Command(BaseCommand):
    help = "Prints, as JSON, the random tables that importing a file would make."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                tables = read_file(opened, file.name)
        except Refusal as refusal:
            raise CommandError(unescape(why_not(refusal))) from refusal
        # JSON is UTF-8, whatever the locale, or the code page of a pipe on Windows.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        self.stdout.write(json.dumps(list(map(described, tables)), ensure_ascii=False, indent=2))
