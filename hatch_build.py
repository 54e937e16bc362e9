"""Adds translations, templates and static files to the wheel. As a script, compiles .po files."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_translations(root: Path) -> None:
    for source in root.glob("palantir/locale/*/LC_MESSAGES/*.po"):
        with source.open("rb") as po:
            catalog = read_po(po, abort_invalid=True)
        with source.with_suffix(".mo").open("wb") as mo:
            write_mo(mo, catalog)


class Assets(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_translations(Path(self.root))
        # An editable install reads the checkout, and copies would only go stale.
        if version != "editable":
            build_data["artifacts"].append("*.mo")
            for folder in ("templates", "static"):
                build_data["force_include"][folder] = f"palantir/{folder}"


if __name__ == "__main__":
    compile_translations(Path(__file__).parent)
