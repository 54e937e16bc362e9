"""Rolling, writing, importing and exporting tables, through the pages."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from palantir.campaigns import links, live, seating
from palantir.campaigns.games import GAMES
from palantir.campaigns.ids import new_id
from palantir.campaigns.tables import keeping, shelf
from palantir.rules import limits
from tests.campaigns.cast import browser_of, fresh, guest
from tests.play.cast import text_of
from tests.tables.cast import GRID, OMENS, TEXTS, read, shelve, xlsx

NASTY = "<script>alert(1)</script> & {drawn} {{ 7 }}"


def post(table, route, *ids, **fields):
    return table.browser(table.gwen).post(table.url(route, *ids), fields)


def write(table, *ids, **fields):
    typed = {"title": "Pets", "rows": "Cat\nOwl", "key": new_id()} | fields
    return post(table, "edit_table" if ids else "new_table", *ids, **typed)


def as_shown(page):
    """The fields of the page's form, as a browser would send them untouched."""
    form = page.context["form"]
    sent = {field.name: field.value() for field in form if field.value()}
    if carried := re.search('name="carried" value="(.*?)"', page.text):
        sent["carried"] = unescape(carried[1])
    return sent


def held(table):
    return [row.table for row in table.campaign.random_tables.all()]


def test_an_open_roll_is_seen_by_everyone(table, dice):
    omens = shelve(table.gwen, TEXTS["book"])
    dice("table 6")
    table.tap(table.gwen, "roll_table", table=omens)

    assert "Présages: Un nœud dans chaque corde — Personne" in text_of(table.look(table.alice))
    page = table.look(table.gwen, "random_table", omens)
    assert re.findall('<tr aria-current="true"><th scope="row">(.*?)<', page.text) == ["5–7"]


def test_no_byte_and_no_ping_tells_a_player_of_what_is_secret(table, dice, monkeypatch):
    def seen():
        pages = [
            table.look(table.alice, route, open=dialog)
            for route in ("campaign", "journal", "export_journal", "recaps")
            for dialog in ("random_tables:", "person:")[: 1 + (route == "campaign")]
        ]
        pages.append(table.browser(table.alice).get(f"/table/{fresh(table.campaign).table_token}"))
        assert {page.status_code for page in pages} == {200}
        return [re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", page.text) for page in pages]

    links.set_table_link(by=table.gwen, active=True)
    before, pinged = seen(), []
    monkeypatch.setattr(live, "ping", lambda _, players=True, **__: pinged.append(players))
    omens = shelve(table.gwen, TEXTS["book"])
    dice("table 8")
    table.tap(table.gwen, "roll_table", table=omens, secret=1)
    assert "Deux lunes" in text_of(table.look(table.gwen, "tables"))
    for command in ("improvise_person", "consult_oracle", "roll_encounter"):
        table.tap(table.gwen, command)
    table.tap(table.gwen, "keep_person", name="Osk")
    table.tap(table.gwen, "undo", entry=table.last)
    table.tap(table.gwen, "roll_table", table=omens, secret=1, own_dice=1)

    assert seen() == before
    assert set(pinged) == {False}


def test_tables_are_the_gms(table):
    omens, alice = shelve(table.gwen, TEXTS["book"]), table.browser(table.alice)
    pages = [table.url(r) for r in ("tables", "new_table", "import_tables", "export_tables")]
    pages += [table.url(r, omens) for r in ("random_table", "edit_table", "table_as_csv")]

    assert {alice.get(page).status_code for page in [*pages, table.url("improvise")]} == {404}
    assert alice.post(table.url("delete_table", omens)).status_code == 404
    assert "Only the GM" in table.refusal(table.alice, "roll_table", table=omens)
    assert "no longer there" in table.refusal(table.gwen, "roll_table", table="nothing")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_rolls_from_its_own_screens(db, game):
    gm = seating.open_campaign(user=guest(), name="Ford", gm_name="Gwen", game=game)
    browser, home = browser_of(gm.user), f"/c/{gm.campaign_id}/"
    roll = {"do": "roll_table", "table": shelve(gm, "Toad"), "key": new_id()}

    dialog = browser.post(f"{home}?open=random_tables:", roll).text.partition("<dialog")[2]
    assert '<p class="serif grow">Toad' in dialog
    assert "Toad" in browser.get(f"{home}tables/").text
    alice = seating.join(invited_to=gm.campaign, user=guest(), name="Alice")
    assert "<b>Toad</b>" in browser_of(alice.user).get(home).text
    meeting = browser.post(f"{home}improvise", {"do": "roll_encounter", "key": new_id()})
    assert "On to a fight" in meeting.text


def test_the_list_is_searched_without_accents_in_as_many_queries_however_long(table):
    def queries():
        with CaptureQueriesContext(connection) as made:
            found = table.look(table.gwen, "tables", which="PRESAGE").context["shelves"]
        return len(made), [spine.title for spine in found["own"] + found["given"]]

    shelve(table.gwen, TEXTS["book"])
    queries()
    few = queries()
    for _ in range(5):
        table.tap(table.gwen, "roll_table", table=shelve(table.gwen, "Cat"))

    assert queries() == few == (few[0], ["Présages"])


def test_a_table_is_written_edited_and_deleted(table):
    for _ in "twice":
        write(table, key="same-form")
    (row,) = table.campaign.random_tables.all()
    shown = as_shown(table.look(table.gwen, "edit_table", row.id))
    write(table, row.id, **shown | {"rows": shown["rows"] + "\r\nToad | Warty | pebble; moss"})

    (pets,) = held(table)
    assert (str(pets.die), pets.entries[2].items) == ("1d3", ("pebble", "moss"))
    post(table, "delete_table", row.id)
    assert held(table) == []


@pytest.mark.parametrize(
    ("field", "typed", "said"),
    [
        ("rows", "\n1 | Cat\n3 | Owl", "Rows 2 and 3 leave a gap"),
        ("rows", " \n", "required"),
        ("rows", "Ca\0t", "Null characters"),
        ("dice", "<2d>", "“<2d>” is not dice"),
        ("title", "x" * 101, "at most 100 characters"),
        ("stands_for", "nothing", "valid choice"),
    ],
)
def test_a_mistake_is_shown_beside_its_field_and_keeps_the_typing(table, field, typed, said):
    page = write(table, **{field: typed})

    assert (page.status_code, list(page.context["form"].errors)) == (422, [field])
    assert said in text_of(page)
    assert page.context["form"][field].value() == typed
    assert held(table) == []


def test_two_edits_of_one_table_are_both_shown_before_one_replaces_the_other(table):
    pets = shelve(table.gwen, "Cat\nOwl")
    one, other = (as_shown(table.look(table.gwen, "edit_table", pets)) for _ in range(2))
    write(table, pets, **one | {"rows": "Toad"})
    page = write(table, pets, **other | {"rows": "Eel"})

    assert "Toad" in page.text
    assert "Eel" in page.text
    assert held(table)[0].entries[0].name == "Toad"
    write(table, pets, **as_shown(page))
    assert held(table)[0].entries[0].name == "Eel"


def test_editing_a_built_in_table_makes_a_stand_in_until_that_is_deleted(table):
    given = shelf.find(table.campaign, "npc_looks")
    shown = as_shown(table.look(table.gwen, "edit_table", "npc_looks"))
    write(table, "npc_looks", **shown | {"rows": shown["rows"] + "\nA wooden ear"})

    assert shelf.find(table.campaign, "npc_looks").entries[12].name == "A wooden ear"
    assert "rolled in its place" in table.look(table.gwen, "random_table", "npc_looks").text
    post(table, "delete_table", table.campaign.random_tables.get().id)
    assert shelf.find(table.campaign, "npc_looks") == given


@pytest.mark.parametrize("by_file", [False, True])
def test_an_import_is_previewed_then_made_once(table, by_file):
    file = SimpleUploadedFile("mine.xlsx", xlsx(Feuil1=GRID))
    preview = post(table, "import_tables", **{"file": file} if by_file else {"text": TEXTS["tabs"]})

    assert "5–7Un nœud dans chaque corde" in text_of(preview)
    assert held(table) == []
    for _ in "twice":
        post(table, "import_tables", **as_shown(preview))
    assert held(table) == [OMENS]


def test_the_preview_leaves_out_renames_replaces_and_proposes_a_stand_in(table):
    shelve(table.gwen, "# Pets\nCat")
    preview = post(table, "import_tables", text="# pets\nOwl\n# Junk\nRag\n# METIERS\nDrover")
    choices = {"over0": "on", "wanted1": "", "title2": "Trades"}
    post(table, "import_tables", **as_shown(preview) | choices)

    firsts = sorted((each.title, each.entries[0].name) for each in held(table))
    assert firsts == [("Trades", "Drover"), ("pets", "Owl")]
    assert shelf.find(table.campaign, "careers").title == "Trades"


@pytest.mark.parametrize(
    ("choices", "said"),
    [
        ({"wanted0": "", "wanted1": ""}, "Tick at least one table"),
        ({"stands_for0": "goals", "stands_for1": "goals"}, "Another of these tables"),
        ({}, "at most 1 tables"),
    ],
)
def test_a_preview_that_is_refused_imports_nothing(table, monkeypatch, choices, said):
    monkeypatch.setattr(keeping, "MOST_TABLES", 1)
    preview = post(table, "import_tables", text="# Pets\nOwl\n# Junk\nRag")

    assert said in text_of(post(table, "import_tables", **as_shown(preview) | choices))
    assert held(table) == []


def test_what_cannot_be_read_says_why_and_keeps_the_paste(table):
    page = post(table, "import_tables", text="1-3. Cat\n3. Owl")
    heavy = SimpleUploadedFile("big.csv", bytes(limits.FILE_BYTES + 1))

    assert "Rows 1 and 2 overlap" in page.text
    assert "1-3. Cat\n3. Owl</textarea>" in page.text
    assert "over 5 MB" in post(table, "import_tables", file=heavy).text
    assert "no table here" in post(table, "import_tables").text


def test_markup_and_formulas_stay_text_wherever_shown_or_exported(table):
    row = f"{NASTY} | =1+1 {NASTY} | @SUM(A1); {NASTY}"
    write(table, title=NASTY, rows=row, source=NASTY, stands_for="npc_quirks")
    (saved,), key = held(table), table.campaign.random_tables.get().id
    table.tap(table.gwen, "roll_table", table=key)
    table.tap(table.gwen, "improvise_person")
    table.tap(table.gwen, "roll_encounter", among=key)
    table.tap(table.gwen, "keep_person", name=NASTY, notes=NASTY)
    csv, json = (table.look(table.gwen, f"table_as_{kind}", key) for kind in ("csv", "json"))
    pages = [
        *(table.look(table.gwen, route) for route in ("tables", "improvise")),
        *(table.look(table.gwen, route, key) for route in ("random_table", "edit_table")),
        table.look(table.gwen, open="random_tables:"),
        table.look(table.alice, "journal"),
        post(table, "import_tables", text=json.text),
        post(table, "import_tables", text=f"{NASTY} (1d6)\n\n1. Cat\n2. Owl"),
    ]

    for page in pages:
        assert "<script>alert" not in page.text
        assert NASTY in unescape(page.text)
    assert "\"'=1+1" in csv.text
    assert '"\'@SUM(A1)"' in csv.text
    assert re.fullmatch(r'attachment; filename="[\w-]+\.csv"', csv["Content-Disposition"])
    everything = table.look(table.gwen, "export_tables")
    assert read(csv.content) == read(json.content) == read(everything.content) == [saved]
