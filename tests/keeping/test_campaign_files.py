import gzip
import json
import re
import tracemalloc
from base64 import b64encode
from collections import Counter
from pathlib import Path

import pytest
from django.apps import apps
from django.db.models.deletion import Collector
from django.test import Client
from django.urls import reverse

from bestiary.models import Creature
from palantir.accounts.models import RateWindow, User
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign, Seat, SeatRequest
from palantir.play.games import KEYS
from palantir.play.journal.selection import PAGE
from palantir.play.keeping.files import contents, versions
from palantir.play.keeping.files.reading import MOST_ROWS
from palantir.rules import limits
from tests.campaigns.cast import browser_of, gather, guest, user_in
from tests.characters.keeping.cast import picture, play
from tests.keeping.cast import NAME, exported, furnished, lines_of, packed, send
from tests.play.cast import Evening, text_of

pytestmark = pytest.mark.django_db

SAMPLES = sorted(Path(__file__).parent.glob("version-*.jsonl"))
OF_THE_SERVER = {"accounts", "auth", "contenttypes", "sessions"}


def census():
    return {m: m._base_manager.count() for m in apps.get_models() if m is not RateWindow}


def arrived(data):
    browser = Client()
    response = send(data, browser)
    assert response.status_code == 302, response.context["problem"]
    return user_in(browser).seats.get()


def refusal(data):
    before = census()
    response = send(data, Client())
    assert response.status_code == 422
    assert census() == before
    return response.context["problem"]


def belongings(campaign, *creatures):
    """What Django would delete with the campaign, found with none of the export's code."""
    collector = Collector("default")
    collector.can_fast_delete = lambda *_, **__: False
    collector.collect([campaign])
    rows = [
        type(row)._base_manager.get(pk=row.pk) for some in collector.data.values() for row in some
    ]
    return [*rows, *creatures, *(getattr(creature, creature.game) for creature in creatures)]


def ids_of(rows):
    return {row.pk for row in rows if isinstance(row.pk, str)}


def sorted_text(text):
    """PostgreSQL orders an object's keys, and some keys are ids."""
    return " ".join(sorted(re.split(r"[{}, ]", text)))


def without_ids(rows):
    found, ids = Counter(), re.compile("|".join(sorted(ids_of(rows), key=len)))
    for row in rows:
        label = row._meta.label_lower
        values = {
            field.name: field.value_to_string(row)
            for field in row._meta.concrete_fields
            if f"{label}.{field.name}" not in contents.LEFT_OUT
            and field is not row._meta.auto_field
            and field.related_model is not User
        }
        if label not in contents.LEFT_OUT:
            found[label, sorted_text(ids.sub("ID", json.dumps(values)))] += 1
    return found


def row_of(lines, table):
    return next(line["row"] for line in lines[1:] if line["table"] == table)


@pytest.fixture
def lines():
    return lines_of(exported(furnished().gwen))


def test_every_model_is_in_the_file_or_left_out_on_purpose():
    labels = {
        m._meta.label_lower for m in apps.get_models() if m._meta.app_label not in OF_THE_SERVER
    }
    assert labels - contents.LEFT_OUT == set(contents.tables())
    assert set(MOST_ROWS) <= labels


def test_every_column_is_one_that_a_file_can_carry():
    for table in contents.tables().values():
        assert not table._meta.many_to_many
        for column in contents.columns(table).values():
            if column.is_relation and not contents.names_a_person(column):
                assert column.related_model in contents.paths(), column
                assert not column.related_model._meta.auto_field, f"{column} needs a random id"
            # It would collide on a second import, and may well be a secret.
            assert column.primary_key or column.is_relation or not column.unique, column


@pytest.mark.parametrize("game", KEYS)
def test_a_campaign_arrives_whole_beside_its_original(game):
    party = furnished(game)
    original = belongings(party.campaign, party.creature)

    gm = arrived(exported(party.gwen))

    copy = belongings(gm.campaign, *gm.user.creatures.all())
    assert without_ids(copy) == without_ids(original)
    assert (gm.name, gm.is_gm, gm.campaign.name) == ("Gwen", True, NAME)
    again = gzip.decompress(exported(gm)).decode()
    assert not [old for old in ids_of(original) if old in again]
    for route in ("export_journal", "initiative_sheet"):
        here = browser_of(gm.user).get(reverse(route, args=[gm.campaign_id]))
        there = browser_of(party.gwen.user).get(party.url(route))
        assert words(here) == words(there)


def words(response):
    return re.sub("<[^>]*>", "", b"".join(response).decode()).split()


def test_play_carries_on_mid_fight_and_a_player_gets_their_seat_back():
    table = Evening()
    wolf, *_ = table.start("wolf")
    table.tap(table.gwen, "adjust", hero=table.ana, value="endurance", change="-3")
    gm, phone = arrived(exported(table.gwen)), Client()
    alice = gm.campaign.seats.get(name="Alice")

    phone.post(reverse("ask_for_seat", args=[gm.campaign.invitation_token, alice.id]))
    asked = SeatRequest.objects.get()
    browser_of(gm.user).post(reverse("approve_request", args=[gm.campaign_id, asked.id]))
    table.campaign, ana = gm.campaign, alice.characters.get().id
    table.tap(user_in(phone).seats.get(), "adjust", hero=ana, value="endurance", change="-1")

    assert table.hero(ana).endurance == 12
    assert ana in table.state.fight.heroes
    assert len(table.state.fight.foes) == 1 and wolf not in table.state.fight.foes


def test_a_file_holds_no_link_and_no_other_campaigns_seat():
    party = furnished()
    Creature.objects.update(made_at=(elsewhere := gather().gwen))
    text = gzip.decompress(exported(party.gwen)).decode()
    campaign = party.campaign
    for secret in (campaign.invitation_token, campaign.table_token, party.hero.link.token):
        assert secret not in text
    assert party.creature.id in text and elsewhere.id not in text


def test_other_gms_return_as_players_whom_the_invitation_offers():
    party = gather()
    Seat.objects.filter(id=party.alice.id).update(is_gm=True)
    gm = arrived(exported(party.alice))
    assert [seat.name for seat in gm.campaign.seats.filter(is_gm=True)] == ["Alice"]


def test_a_double_tap_imports_once():
    data, browser, key = exported(gather().gwen), browser_of(guest()), new_id()
    assert send(data, browser, key).url == send(data, browser, key).url
    assert Campaign.objects.count() == 2


def test_the_download_is_a_file_that_imports():
    party = gather("L’Épée")
    response = browser_of(party.gwen.user).get(party.url("export_campaign"))
    assert response["Content-Disposition"] == 'attachment; filename="lepee.compagnon"'
    assert arrived(b"".join(response)).campaign.name == "L’Épée"


def test_a_campaign_that_could_not_be_imported_is_not_exported_in_silence(monkeypatch):
    party = gather()
    monkeypatch.setattr(limits, "CAMPAIGN_BYTES", 100)
    response = browser_of(party.gwen.user).get(party.url("export_campaign"), follow=True)
    assert "for a backup" in text_of(response)


def test_what_is_not_a_whole_campaigns_file_is_refused_with_the_reason(lines):
    data, header = packed(lines), lines[0]
    flipped = data[:-6] + bytes([data[-6] ^ 1]) + data[-5:]
    for wrong, reason in [
        (b"", "not a campaign’s file"),
        (picture(), "not a campaign’s file"),
        (packed([{"format": "compagnon-hero"}]), "not a campaign’s file"),
        (data[: len(data) // 2], "damaged or cut short"),
        (flipped, "damaged or cut short"),
        (packed([header | {"version": versions.VERSION + 1}]), "newer Compagnon"),
        (packed([header | {"game": "chess"}]), "does not know “chess”"),
        (packed([header, {"table": "accounts.user", "row": {}}]), "know “accounts.user”"),
        (packed([header, []]), "damaged at line 2"),
        (packed([header]), "do not fit together"),
        (packed([*lines, lines[1]]), "more than 1 rows"),
        (packed([*lines, lines[2]]), "do not fit together"),
    ]:
        RateWindow.objects.all().delete()
        assert reason in refusal(wrong)


def test_a_wrong_value_is_refused_with_its_place(lines):
    outsider = gather().alice
    photo = b64encode(picture(kind="JPEG")).decode()
    for table, column, value, reason in [
        ("characters.character", "seat", outsider.id, "(characters.character.seat)"),
        ("memory.note", "campaign", outsider.campaign_id, "(memory.note.campaign)"),
        ("campaigns.entry", "saved", [], "does not know “campaigns.entry.saved”"),
        ("campaigns.campaign", "table_token", "a" * 24, "does not know"),
        ("campaigns.seat", "name", "x" * 101, "(campaigns.seat.name)"),
        ("campaigns.seat", "name", "\0", "(campaigns.seat.name)"),
        ("characters.palantirsheet", "level", "3", "(characters.palantirsheet.level)"),
        ("characters.palantirsheet", "level", 9, "do not fit together"),
        ("characters.palantirsheet", "mind", 30_000, "cannot be read"),
        ("characters.portrait", "picture", photo, "(characters.portrait.picture)"),
        ("combat.encounter", "options", -1, "“Ambush” cannot be read"),
        (
            "campaigns.entry",
            "events",
            [{"kind": "amended", "audience": "?", "data": {}}],
            "Journal",
        ),
        ("campaigns.entry", "events", [{"kind": "?", "audience": "all"}], "“Journal” cannot"),
    ]:
        changed = json.loads(json.dumps(lines))
        row_of(changed, table)[column] = value
        RateWindow.objects.all().delete()
        assert reason in refusal(packed(changed)), column


@pytest.mark.parametrize(
    ("kind", "field", "value", "reason"),
    [
        ("table_rolled", "total", "three", "“Careers” cannot be read"),
        ("encounter_distance", "thrown", [{"sides": 6, "faces": 3}], "“Journal” cannot be read"),
        ("encounter_distance", "roll", {"total": "x"}, "“Journal” cannot be read"),
    ],
)
def test_an_event_that_would_break_a_page_is_refused_however_old(kind, field, value, reason):
    gwen = gather().gwen
    for command, args in [("roll_encounter", {}), ("roll_table", {"table": "careers"})]:
        play(gwen, command, **args)
    play(gwen, "roll_encounter")
    lines = lines_of(exported(gwen))
    entries = [line for line in lines if line.get("table") == "campaigns.entry"]
    first = next(e for entry in entries for e in entry["row"]["events"] if e["kind"] == kind)
    first["data"][field] = value
    last = entries[-1]["row"] | {"rolled": False}
    later = [entries[-1] | {"row": last | {"key": f"later-{n}"}} for n in range(PAGE)]

    assert reason in refusal(packed(lines + later))


@pytest.mark.parametrize(
    ("filler", "times", "reason"),
    [(b" " * 999_999 + b"\n", 101, "at most 100 MB"), (b"[" * 10**6, 200, "too long")],
    ids=["many lines", "one line"],
)
def test_a_small_file_that_unpacks_without_end_is_refused_in_bounded_memory(filler, times, reason):
    bomb = packed(lines_of(exported(gather().gwen))[:1]) + gzip.compress(filler) * times
    tracemalloc.start()
    try:
        assert reason in refusal(bomb)
        assert tracemalloc.get_traced_memory()[1] < 50 * 10**6
    finally:
        tracemalloc.stop()


def test_an_older_file_takes_defaults_and_goes_through_each_step(lines, monkeypatch):
    def rename(row):
        table, columns = row
        if table == "memory.note":
            columns["title"] = columns.pop("heading")
        yield table, columns

    note = row_of(lines, "memory.note")
    note["heading"] = note.pop("title")
    del row_of(lines, "memory.sessionzero")["tone"]
    monkeypatch.setitem(versions.STEPS, versions.VERSION, rename)
    monkeypatch.setattr(versions, "VERSION", versions.VERSION + 1)

    assert row_of(lines_of(exported(arrived(packed(lines)))), "memory.note")["title"] == "The map"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_files_that_earlier_versions_wrote_still_open(sample):
    """If a migration breaks this, add a step to `versions.STEPS`. A sample never changes."""
    assert arrived(gzip.compress(sample.read_bytes())).campaign.name == NAME


def test_this_version_has_a_sample_of_each_game():
    assert {f"version-{versions.VERSION}-{game}" for game in KEYS} <= {s.stem for s in SAMPLES}
