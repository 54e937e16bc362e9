"""Reading a tap: the command, and the key that makes a repeat of it harmless."""

import re
from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, QueryDict

from palantir.rules.refusal import Refusal
from palantir.rules.step import Command

KEY = re.compile(r"[\w-]{8,64}", re.ASCII)


def key_in(form: Mapping[str, Any]) -> str:
    key: str = form.get("key", "")
    if not KEY.fullmatch(key):
        raise Refusal("stale_page")
    return key


def screen_in(request: HttpRequest) -> str | None:
    """The name under which the tapping page holds its stream."""
    name = request.headers.get("X-Screen", "")
    return name if KEY.fullmatch(name) else None


def arguments_in(form: QueryDict) -> dict[str, Any]:
    args: dict[str, Any] = {}
    for name, values in form.lists():
        if "\0" in name + "".join(values):
            raise Refusal("null_character", field=name)
        if name not in ("key", "do", "csrfmiddlewaretoken"):
            args[name] = values[0] if len(values) == 1 else values
    return args


def command_in(form: QueryDict) -> Command:
    return Command(form.get("do", ""), arguments_in(form))
