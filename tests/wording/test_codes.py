"""Every code that the rules can give has a sentence."""

import ast
from pathlib import Path

import pytest
from django.utils import translation

import palantir
from palantir.wording import shared
from palantir.wording.palantir import WORDING

SOURCES = [
    ast.parse(path.read_text("utf-8"))
    for package in ("rules", "campaigns")
    for path in (Path(palantir.__file__).parent / package).rglob("*.py")
]


def literals(node):
    """Both sides of `a if x else b`. Codes that are put together are met by the random evening."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) | literals(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def codes(**positions):
    found = set()
    for call in (node for tree in SOURCES for node in ast.walk(tree) if isinstance(node, ast.Call)):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        if name in positions and len(call.args) > positions[name]:
            found |= literals(call.args[positions[name]])
    return found


def test_every_event_has_a_sentence():
    told = codes(tell=0, whisper=0, tell_of=1)

    assert "handed_over" in told
    assert told - WORDING.events.keys() - shared.EVENTS.keys() == set()


def test_every_refusal_has_a_sentence():
    given = codes(Refusal=0, forbid=0)

    assert "turn_over" in given
    assert given - WORDING.refusals.keys() - shared.REFUSALS.keys() == set()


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
