from collections.abc import Callable
from typing import Any

from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir.play import Play

Context = dict[str, Any]
Dialog = Callable[[Viewpoint, Play, str], Context]
DIALOGS: dict[str, Dialog] = {}


def dialog(function: Dialog) -> Dialog:
    """Gives a template's context, or raises `Refusal` if its subject is gone or out of bounds."""
    DIALOGS[function.__name__] = function
    return function
