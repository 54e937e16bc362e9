import pytest

from palantir.rules.names import alike, folded, matches, numbered, spoken

WOLF = {"en": "Wolf", "fr": "Loup"}


@pytest.mark.parametrize(
    ("query", "name"),
    [("epee", "Épée"), ("ÉPÉE", "Épée"), ("oeil", "Œil"), ("d'argent", "Verbe d’argent")],
)
def test_a_search_ignores_accents_case_ligatures_and_apostrophes(query, name):
    assert matches(query, name)
    assert not matches(query, WOLF)


def test_so_does_sorting():
    assert sorted(["Éowyn", "Zed", "bilbo"], key=folded) == ["bilbo", "Éowyn", "Zed"]


def test_a_name_falls_back_on_a_language_that_it_has():
    assert (spoken(WOLF, "fr"), spoken(WOLF, "de"), spoken("Fang", "fr")) == (
        "Loup",
        "Wolf",
        "Fang",
    )


def test_a_label_is_numbered_in_each_language_and_stays_within_the_limit():
    assert numbered(WOLF, 3) == {"en": "Wolf 3", "fr": "Loup 3"}
    assert numbered("x" * 100, 12) == "x" * 97 + " 12"


def test_names_are_alike_if_they_read_the_same_in_one_language():
    assert alike(WOLF, "Loup")
    assert not alike(WOLF, "Bear")
