from datetime import timedelta

from django.db.models import F
from markdown_it import MarkdownIt

from palantir.play.journal import selection
from tests.play.cast import text_of
from tests.rules.palantir.cast import group


def found(table, seat, **query):
    page = table.look(seat, "journal", **query).context
    return [selection.plain(told.lines[0].text) for told in page["page"]], page["older"]


def hurt(table, seat, hero):
    table.tap(seat, "adjust", hero=hero, value="endurance", change="-1")


def test_it_is_filtered_by_words_person_and_rolls(table, dice):
    dice("tray 2")
    hurt(table, table.alice, table.ana)
    hurt(table, table.gwen, table.bo)
    table.tap(table.alice, "roll_dice", expression="d6")

    assert found(table, table.bruno, q="ENDURANCE àna")[0] == ["Ana loses 1 endurance."]
    assert found(table, table.bruno, by="Gwen")[0] == ["Bo loses 1 endurance."]
    assert found(table, table.bruno, rolls=1)[0] == ["Alice rolls d6: 2"]
    assert found(table, table.bruno, q="\0", by="\0x", session="\0", before="\0")[0] == []


def test_a_search_cannot_find_what_was_whispered_in_a_public_entry(table):
    table.start("wolf", group("dragon", hidden=True))

    assert found(table, table.gwen, q="dragon")[0] == ["The fight begins."]
    assert found(table, table.alice, q="dragon")[0] == []


def test_pages_follow_each_other_and_a_search_goes_on_where_it_stopped(table, monkeypatch):
    monkeypatch.setattr(selection, "PAGE", 3)
    monkeypatch.setattr(selection, "SEARCHED", 4)
    for _ in range(3):
        hurt(table, table.alice, table.ana)

    first, older = found(table, table.alice)
    rest, end = found(table, table.alice, before=older)
    assert (len(first), rest, end) == (3, ["Bo joins the party.", "Ana joins the party."], None)

    first, older = found(table, table.alice, q="joins")
    rest, end = found(table, table.alice, q="joins", before=older)
    assert (first, rest, end) == (["Bo joins the party."], ["Ana joins the party."], None)


def test_each_game_session_has_a_recap_and_a_journal_of_its_own(table):
    table.campaign.entries.update(created_at=F("created_at") - timedelta(days=7))
    table.start("wolf", group("dragon", hidden=True))
    table.tap(table.gwen, "end_fight")
    table.tap(table.gwen, "close_fight")
    table.tap(table.gwen, "start_period", period="session")

    page = table.look(table.alice, "recaps")
    third, second, first = page.context["recaps"]

    assert [line.kind for line in first["lines"]] == ["hero_joined", "hero_joined"]
    assert "1 × Wolf" in text_of(page) and "Dragon" not in text_of(page)
    assert found(table, table.alice, session=second["session"].ref)[0][-1] == "The fight begins."
    assert found(table, table.alice, session=third["session"].ref)[0] == [
        "A new game session begins."
    ]


def test_the_export_holds_the_dice_and_a_name_stays_text(table, dice):
    name = "=1+1 *<b>* [x](y)"
    table.tap(table.alice, "rename_hero", hero=table.ana, name=name)
    dice("fate 7, bravery 3 4")
    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="strength")

    file = table.look(table.bruno, "export_journal")
    rendered = MarkdownIt().render(file.content.decode())

    assert file["Content-Disposition"] == 'attachment; filename="journal-the-ford.md"'
    assert "=1+1 *&lt;b&gt;* [x](y) rolls Strength. (7) (3) (4) 14 against 14 Success" in rendered
    assert rendered.index("Ana joins") < rendered.index("rolls Strength")
