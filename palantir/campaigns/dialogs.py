"""A live screen's one dialog: a function for its context, and a template of the same name."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec

from palantir.campaigns.screens import Sitting
from palantir.rules.refusal import Refusal

P = ParamSpec("P")
Context = dict[str, Any]


def subject_of(sitting: Sitting) -> str:
    return sitting.query.get("open", "").partition(":")[2]


class Dialogs(Generic[P]):
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.known: dict[str, Callable[P, Context]] = {}

    def __call__(self, function: Callable[P, Context]) -> Callable[P, Context]:
        """Registers a dialog. It raises `Refusal` if its subject is gone or out of bounds."""
        self.known[function.__name__] = function
        return function

    def opened(self, sitting: Sitting, /, *args: P.args, **kwargs: P.kwargs) -> Context | None:
        """The one that the screen asks for, if it is among these. With no template, it closes."""
        key = sitting.query.get("open", "")
        name = key.partition(":")[0]
        if name not in self.known or sitting.seat is None:
            return None
        try:
            context = self.known[name](*args, **kwargs)
        except Refusal:
            return {"key": key}
        return {"key": key, "template": f"{self.folder}/{name}.html", **context}


# The aids' dialogs, which open on any screen of any game. They take the sitting and the subject.
shared_dialog: Dialogs[[Sitting, str]] = Dialogs("play/dialogs")
