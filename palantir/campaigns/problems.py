"""A refusal in words, for pages that may be about any game."""

from collections.abc import Iterator
from contextlib import contextmanager

from palantir.campaigns.games import GAMES
from palantir.rules.refusal import Refusal
from palantir.wording.wording import SHARED


class Problem(Exception):
    def __init__(self, sentence: str) -> None:
        self.sentence = sentence


def said(refusal: Refusal, game: str | None = None) -> str:
    wording = GAMES[game].says if game else SHARED
    return wording.why(refusal)


@contextmanager
def explained(game: str | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Problem(said(refusal, game)) from refusal
