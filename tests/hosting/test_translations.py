"""The check in `make lint` has to be able to fail."""

from gettext import GNUTranslations

import pytest
from babel.messages import Message

from hatch_build import compile_translations
from tests.translations import CATALOGUE, fault_in, faults, source_messages, update_catalogue

TEMPLATE = """
    <p title="l'été">{% translate "Rest" %}
  {% include "x.html" with label=_("Don't") %} {% translate "Light" context "armour" %}
{% blocktranslate trimmed count n=wolves %}
  {{ n }} wolf
{% plural %}
  {{ n }} wolves
{% endblocktranslate %}
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "combat").mkdir()
    (tmp_path / "combat/views.py").write_text('gettext_lazy("Parry")\n')
    return tmp_path


def translate(project, text, flags=""):
    update_catalogue(project)
    file = project / CATALOGUE
    entry = f'{flags}msgid "Parry"\nmsgstr "{text}"'
    file.write_text(file.read_text().replace('msgid "Parry"\nmsgstr ""', entry))


def test_messages_are_found_in_templates_and_f_strings(project):
    (project / "templates").mkdir()
    (project / "templates/page.html").write_text(TEMPLATE)
    (project / "combat/words.py").write_text("""f"{_('Dodge')}!"\n""")

    assert {(m.context, m.id) for m in source_messages(project) if m.id} == {
        (None, "Parry"),
        (None, "Dodge"),
        (None, "Rest"),
        (None, "Don't"),
        ("armour", "Light"),
        (None, ("%(n)s wolf", "%(n)s wolves")),
    }


def test_a_message_is_missing_then_untranslated_then_done(project):
    assert list(faults(project)) == ["missing (run `make messages`): 'Parry'"]
    update_catalogue(project)
    assert list(faults(project)) == ["not translated: 'Parry'"]
    translate(project, "Parer")
    assert list(faults(project)) == []


def test_plurals_have_two_forms_and_zero_is_singular(project):
    (project / "combat/views.py").write_text('ngettext("wolf", "wolves", n)\n')
    update_catalogue(project)
    file = project / CATALOGUE
    text = file.read_text().replace('[0] ""', '[0] "loup"').replace('[1] ""', '[1] "loups"')
    file.write_text(text)
    compile_translations(project)

    assert list(faults(project)) == []
    with file.with_suffix(".mo").open("rb") as compiled:
        french = GNUTranslations(compiled)
    assert [french.ngettext("wolf", "wolves", n) for n in (0, 1, 2)] == ["loup", "loup", "loups"]


def test_a_fuzzy_entry_fails_and_is_emptied_by_the_next_extraction(project):
    translate(project, "Parier", flags="#, fuzzy\n")
    assert list(faults(project)) == ["fuzzy: 'Parry'"]
    update_catalogue(project)
    assert list(faults(project)) == ["not translated: 'Parry'"]


def test_moving_a_line_does_not_change_the_catalogue(project):
    translate(project, "Parer")
    before = (project / CATALOGUE).read_text()
    (project / "combat/views.py").write_text('\n\n\ngettext_lazy("Parry")\n')
    update_catalogue(project)
    assert (project / CATALOGUE).read_text() == before


def test_a_message_that_left_the_source_leaves_the_catalogue(project):
    translate(project, "Parer")
    (project / "combat/views.py").unlink()
    assert list(faults(project)) == ["no longer used (run `make messages`): 'Parry'"]
    update_catalogue(project)
    assert "Parer" not in (project / CATALOGUE).read_text()


@pytest.mark.parametrize(
    ("english", "french", "fault"),
    [
        ("%(a)s hits %(b)s", "%(b)s est touché par %(a)s", None),
        ("{number}%", "{number} %", None),
        (("a wolf", "%(n)s wolves"), ("%(n)s loup", "%(n)s loups"), None),
        (("a wolf", "%(n)s wolves"), ("un loup", "des loups"), "placeholders differ"),
        (("a wolf", "%(n)s wolves"), ("un loup", ""), "not translated"),
        ("%(name)s falls", "%(nom)s tombe", "placeholders differ"),
        ("{name} falls", "Tombe", "placeholders differ"),
        ("%s and %s", "%s", "placeholders differ"),
        ("%(n)s%%", "%(n)s %", "a percent sign must be written %%"),
    ],
)
def test_placeholders_must_match(english, french, fault):
    assert fault_in(Message(english, french)) == fault
