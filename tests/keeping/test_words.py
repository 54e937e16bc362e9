"""A released version never gains a field or a word: an older server would call the file damaged."""

import json
from pathlib import Path

import pytest

from characters.keeping.files.version_1 import file_of
from palantir.play.palantir.house.pack import PackFile
from palantir.rules.palantir.hero_recipes import RECIPES

RELEASED = json.loads(Path(__file__).with_name("words-version-1.json").read_text("utf-8"))


def words_in(schema):
    """The name of every field, and every word that a field chooses from."""
    if isinstance(schema, list):
        return {word for each in schema for word in words_in(each)}
    if not isinstance(schema, dict):
        return set()
    return {*schema.get("enum", ()), *schema.get("properties", ()), *words_in([*schema.values()])}


@pytest.mark.parametrize("name", RELEASED)
def test_version_1_has_the_words_that_it_was_released_with(name):
    file = PackFile if name == "house rules" else file_of(name)
    assert words_in(file.model_json_schema()) == set(RELEASED[name])


def test_every_effect_that_a_gm_can_write_has_its_word_in_a_file():
    assert set(RECIPES) <= set(RELEASED["palantir"])
