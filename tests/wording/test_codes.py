"""Every code that the rules can give has a sentence."""

import ast
from itertools import combinations
from pathlib import Path

import pytest
from django.utils import translation

import palantir
from palantir.campaigns.games import AIDS, GAMES
from palantir.campaigns.views.refusals import REASONS
from palantir.wording import shared
from palantir.wording.palantir import WORDING

PACKAGE = Path(palantir.__file__).parent


def literals(node):
    """Both sides of `a if x else b`. Codes that are put together are met by the random evening."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) | literals(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def codes(game, **positions):
    """Those that a game's rules give, and the write path, and the aids."""
    files = [*PACKAGE.glob(f"rules/{game}/*.py"), *PACKAGE.glob("campaigns/*.py")]
    files += [file for file in PACKAGE.glob("rules/*.py") if file.name != "party.py"]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    found = set()
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        if name in positions and len(call.args) > positions[name]:
            found |= literals(call.args[positions[name]])
    return found


@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_a_sentence(game):
    told = codes(game, tell=0, whisper=0, tell_of=1)

    assert "overridden" in told
    assert told - GAMES[game].says.events.keys() - shared.EVENTS.keys() == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_refusal_has_a_sentence(game):
    given = codes(game, Refusal=0, forbid=0)

    assert "gm_only" in given
    assert given - {*GAMES[game].says.refusals, *shared.REFUSALS, *REASONS} == set()


@pytest.mark.parametrize("game", GAMES)
def test_no_aid_takes_a_code_of_a_game_or_of_another_aid(game):
    for one, other in combinations([GAMES[game], *AIDS], 2):
        assert one.wording.events.keys().isdisjoint(other.wording.events)
        assert one.wording.refusals.keys().isdisjoint(other.wording.refusals)


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "<b>Wolf 2</b> attacks <b>&lt;i&gt;{target}</b>."),
        ("fr", "<b>Loup 2</b> attaque <b>&lt;i&gt;{target}</b>."),
    ],
)
def test_an_event_is_worded_in_the_readers_language_and_names_stay_text(language, sentence):
    event = {"who": {"en": "Wolf 2", "fr": "Loup 2"}, "target": "<i>{target}"}

    with translation.override(language):
        assert WORDING.event("threatened", event) == sentence
