"""What comes with a game is data, in TOML files under its `content/`."""

import tomllib
from importlib.resources import files
from typing import Any


def read(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads((files(package) / "content" / f"{name}.toml").read_text("utf-8"))
