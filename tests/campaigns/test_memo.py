from django.template import Context, Template
from django.utils import translation

from palantir.campaigns import memo
from tests.play.cast import Evening


def block(source):
    template = Template(source)
    return lambda **values: template.render(Context(values))


def test_a_block_is_rendered_again_only_for_other_values_or_another_language(monkeypatch):
    show = block("{% memo name %}{{ name }} {% translate 'Undo' %}{% endmemo %}")
    assert [show(name="<Ana>"), show(name="Bo")] == ["&lt;Ana&gt; Undo", "Bo Undo"]
    with translation.override("fr"):
        assert show(name="Bo") == "Bo Annuler"

    monkeypatch.delattr(memo, "_Watched")
    assert show(name="<Ana>") == "&lt;Ana&gt; Undo"


def test_what_a_block_reads_without_naming_it_is_never_shown_to_another_reader():
    show = block("{% memo name %}{{ name }}{% if is_gm %} is a dragon{% endif %}{% endmemo %}")

    for _ in range(2):
        assert show(name="Bo", is_gm=True) == "Bo is a dragon"
        assert show(name="Bo", is_gm=False) == "Bo"
        assert show(name="Bo") == "Bo"


def test_the_blocks_of_a_live_screen_name_all_that_they_read(db, monkeypatch):
    table = Evening()
    table.start("wolf")
    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="strength")
    visits = [(table.gwen, "fight"), (table.alice, "fight"), (table.alice, "sheet", table.ana)]
    for visit in visits:
        table.look(*visit)

    monkeypatch.delattr(memo, "_Watched")  # which only a block that is rendered again needs
    assert [table.look(*visit).status_code for visit in visits] == [200] * 3
