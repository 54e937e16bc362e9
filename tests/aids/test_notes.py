from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from palantir.campaigns import links
from palantir.campaigns.ids import new_id
from palantir.campaigns.memory.models import AvoidedTheme, Note
from tests.campaigns.cast import fresh
from tests.play.cast import text_of


def post(table, seat, route, *ids, **fields):
    return table.browser(seat).post(table.url(route, *ids), {"key": new_id()} | fields)


def write(table, seat, title, **fields):
    assert post(table, seat, "new_note", title=title, **fields).status_code == 302
    return Note.objects.get(title=title)


def photograph():
    exif, file = Image.Exif(), BytesIO()
    exif[0x010F] = "Maker of my camera"
    Image.new("RGB", (3000, 2000), "teal").save(file, "JPEG", exif=exif)
    return SimpleUploadedFile("map.jpg", file.getvalue())


def test_markdown_is_rendered_and_markup_stays_text(table):
    text = "# Debts\n**40 c** <script>x</script> [a](javascript:x) ![b](https://a.example/b.png)"
    note = write(table, table.alice, "Épée & <b>", text=text)

    page = table.look(table.bruno, "note", note.id).content.decode()

    assert "<h2>Debts</h2>" in page and "<strong>40 c</strong>" in page
    assert "Épée &amp; &lt;b&gt;" in page and "&lt;script&gt;x" in page
    assert 'href="javascript' not in page and 'src="https' not in page
    assert "Épée" in text_of(table.look(table.bruno, "notes", q="EPEE debts"))
    assert "Épée" not in text_of(table.look(table.bruno, "notes", q="dragon"))


def test_two_writers_see_both_versions_and_neither_loses_a_word(table):
    note = write(table, table.alice, "Clues", text="one")
    edit = {"title": "Clues", "revision": note.revision}
    post(table, table.alice, "write_note", note.id, text="Alice’s", **edit)

    conflict = post(table, table.bruno, "write_note", note.id, text="Bruno’s", **edit)

    assert "Alice’s" in text_of(conflict) and "Bruno’s" in text_of(conflict)
    assert fresh(note).text == "Alice’s"
    again = edit | {"revision": conflict.context["form"]["revision"].value()}
    post(table, table.bruno, "write_note", note.id, text="both", **again)
    assert fresh(note).text == "both"


def test_a_form_sent_twice_makes_one_note_and_one_deleted_meanwhile_is_kept(table):
    note = write(table, table.alice, "Clues", key="sent-twice")
    assert write(table, table.alice, "Clues", key="sent-twice") == note

    post(table, table.gwen, "delete_note", note.id)
    post(table, table.alice, "write_note", note.id, title="Clues", text="still here")

    assert Note.objects.get().text == "still here"


def test_a_private_note_reaches_only_whom_it_is_shown_to(table):
    note = write(table, table.gwen, "Letter", text="Trust nobody", private=1, picture=photograph())
    picture = ("note_picture", note.id, note.picture_version)

    def reaches(seat):
        codes = {table.look(seat, *route).status_code for route in (("note", note.id), picture)}
        on_screen = "Trust nobody" in text_of(table.look(seat, "fight"))
        return codes == {200}, "Letter" in text_of(table.look(seat, "notes")), on_screen

    assert reaches(table.alice) == (False, False, False)
    post(table, table.gwen, "show_note", note.id, table.alice.id)
    assert (reaches(table.alice), reaches(table.bruno)) == ((True,) * 3, (False,) * 3)
    assert table.look(table.alice, "write_note", note.id).status_code == 404
    post(table, table.alice, "write_note", note.id, title="Forged", revision=note.revision)
    assert fresh(note).title == "Letter"

    data = table.look(table.alice, *picture).content
    assert Image.open(BytesIO(data)).size == (1600, 1067) and b"camera" not in data

    post(table, table.alice, "put_away_note", note.id)
    assert reaches(table.alice) == (True, True, False)
    post(table, table.gwen, "take_back_note", note.id)
    assert reaches(table.alice) == (False, False, False)


def test_a_note_shown_to_all_is_on_the_table_screen_until_the_gm_puts_it_away(table):
    links.set_table_link(by=table.gwen, active=True)
    screen = f"/table/{fresh(table.campaign).table_token}"
    note = write(table, table.gwen, "The map", private=1, picture=photograph())
    picture = f"{screen}/{note.id}/{note.picture_version}.webp"
    assert Client().get(picture).status_code == 404

    post(table, table.gwen, "show_note", note.id)
    assert picture in Client().get(screen).content.decode()
    assert Client().get(picture).status_code == 200

    post(table, table.gwen, "put_away_note", note.id)
    assert "The map" not in text_of(Client().get(screen))
    assert "The map" in text_of(table.look(table.bruno))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"title": " "}, "required"),
        ({"title": "a\0"}, "Null characters"),
        ({"text": "kept " * 10_001}, "at most 50000"),
        ({"picture": SimpleUploadedFile("map.png", b"not one")}, "cannot be read"),
    ],
)
def test_bad_input_is_explained_and_the_typing_kept(table, fields, message):
    page = post(table, table.alice, "new_note", **{"title": "Clues", "text": "kept "} | fields)

    assert message in text_of(page) and "kept" in text_of(page)
    assert not Note.objects.exists()


def test_session_zero_is_the_gms_to_write_and_anyones_to_add_a_theme_to(table):
    assert post(table, table.alice, "write_session_zero", tone="Silly").status_code == 404
    post(table, table.gwen, "write_session_zero", tone="*Grim*")
    late = post(table, table.gwen, "write_session_zero", tone="Epic")
    assert "*Grim*" in text_of(late) and "Epic" in text_of(late)

    for seat, theme in [
        (table.alice, "spiders"),
        (table.bruno, "Drowning"),
        (table.gwen, "SPIDERS"),
    ]:
        post(table, seat, "session_zero", text=theme)

    assert "Grim" in (page := text_of(table.look(table.bruno, "session_zero")))
    assert "Drowning spiders A theme" in page
    assert {field.name for field in AvoidedTheme._meta.fields} == {"id", "campaign", "text"}
    assert not table.campaign.entries.filter(seat=table.alice, events__icontains="spider").exists()
