import json
import re
from dataclasses import fields, replace
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.keeping.dossier import dossier_of, hero_of
from characters.keeping.files import reading
from characters.keeping.files.writing import write
from characters.models import Bond, Character
from characters.palantir import version_1
from characters.palantir.wording import LINES
from palantir.accounts.models import User
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign
from palantir.rules.palantir.book import (
    CAREERS,
    CATALOGUE,
    PEOPLES,
    TALENTS,
    Background,
    People,
    Talent,
)
from palantir.rules.palantir.effects import Effect, Power
from palantir.rules.palantir.hero import Affliction, Hero
from palantir.rules.palantir.homebrew import Essence, Gauge, OwnCondition, Spell
from palantir.rules.palantir.hope import Hope
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.terms import Period
from palantir.rules.refusal import Refusal
from palantir.web.documents import Part
from palantir.wording.palantir import WORDING
from tests.campaigns.cast import browser_of, gather
from tests.characters.keeping.cast import NOTES, get, maelis, plain, play, seated, upload
from tests.rules.palantir.cast import hero

# Files like this one are in people's hands. It is never regenerated: a new format gets a new one.
VERSION_1 = (Path(__file__).parent / "hero-version-1.json").read_bytes()
DOCS = Path(__file__).parents[3] / "docs" / "file-formats.md"
GONE = object()


def read(data):
    return reading.read(reading.opened(data))


def send(data, seat=None, key=None, client=None):
    address = reverse("import_hero", args=[seat.campaign_id]) if seat else "/heroes/import"
    client = client or (browser_of(seat.user) if seat else Client())
    return client.post(address, {"key": key or new_id(), "file": upload(data)})


def exported(character):
    return get(character.seat.user, "export_hero", character).content


def edited(path, value):
    content = json.loads(VERSION_1)
    parent = reduce(getitem, path[:-1], content)
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return json.dumps(content).encode()


def test_a_version_1_file_gives_the_hero_that_it_always_gave(db):
    answer = send(VERSION_1)
    character = Character.objects.get()
    dossier, sheet = dossier_of(character), hero_of(character)
    bow, arrows, _, mule, rations, ring = sheet.items

    assert answer.url == character.get_absolute_url()
    assert character.campaign.is_solo
    assert (sheet.name, sheet.level, sheet.endurance, sheet.max_endurance) == ("Maëlis", 2, 9, 13)
    assert (bow.name, bow.equipped, arrows.usage) == ({"en": "Bow", "fr": "Arc"}, True, 8)
    assert (rations.inside, rations.usage, mule.coins) == (mule.id, 4, 40)
    assert sheet.used == {ring.powers[0].key: Period.DAY, "force_fate": Period.LONG_REST}
    assert [(each.name, each.rounds) for each in sheet.afflictions] == [("Dazed", 2)]
    assert dossier.notes == NOTES
    assert json.loads(exported(character)) == json.loads(VERSION_1)


def test_a_hero_crosses_to_another_table_with_their_bonds_and_no_id(party):
    original, borin = seated(party.alice), seated(party.bruno, plain("Borin"))
    Bond.objects.create(character=original, other=borin, text="Owes me a pony")
    file = exported(original)
    ids = [party.campaign.id, party.alice.id, original.id, borin.id]
    assert not any(id_.encode() in file for id_ in ids + [i.id for i in hero_of(original).items])

    elsewhere = gather()
    other_borin = seated(elsewhere.bruno, plain("Borin"))
    send(file, elsewhere.alice)
    arrived = elsewhere.alice.characters.get()
    assert exported(arrived) == file
    assert arrived.bonds.get().other == other_borin


@pytest.mark.parametrize(
    ("rules", "file", "left_out"),
    [
        (Hero, version_1.Sheet, {"id", "player", "borrower", "extensions"}),
        (Affliction, version_1.Affliction, {"id"}),
        (Item, version_1.Item, set()),
        (Power, version_1.Power, set()),
        (Effect, version_1.Effect, set()),
        (Talent, version_1.Talent, set()),
        (OwnCondition, version_1.Condition, set()),
        (Essence, version_1.Essence, set()),
        (Gauge, version_1.Gauge, set()),
        (Spell, version_1.Spell, set()),
        (Hope, version_1.Hope, set()),
        (People, version_1.People, set()),
        (Background, version_1.Background, set()),
    ],
)
def test_the_format_has_a_place_for_every_field_of_the_rules(rules, file, left_out):
    assert {field.name for field in fields(rules)} - left_out == set(file.model_fields)


def test_the_docs_have_every_field():
    ours = [part for part in Part.__subclasses__() if part.__module__.endswith("version_1")]
    named = {name for part in ours for name in part.model_fields}
    assert named | set(LINES) <= set(re.findall(r"`(\w+)`", DOCS.read_text("utf-8")))


def test_everything_in_the_book_can_be_written_and_read_again():
    laden = hero("Ana", *CATALOGUE, talents=tuple(TALENTS))
    heroes = [laden, *(hero(people=people) for people in PEOPLES)]
    heroes += [hero(backgrounds=(career,)) for career in CAREERS.values()]
    for each in heroes:
        file = write(replace(plain(), hero=each))
        assert write(read(file)) == file


def test_a_file_needs_only_a_name_scores_and_endurance():
    content = json.loads(VERSION_1)
    sheet = {field: content["hero"][field] for field in ("name", "scores", "endurance")}
    least = {"format": "compagnon-hero", "version": 1, "game": "palantir", "hero": sheet}
    assert read(json.dumps(least).encode()).hero.level == 1


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(VERSION_1.decode().encode("utf-8-sig"), id="BOM"),
        pytest.param(VERSION_1.decode().encode("utf-16"), id="UTF-16"),
        pytest.param(VERSION_1.replace(b"\n", b"\r\n"), id="CRLF"),
        pytest.param(json.dumps(json.loads(VERSION_1), sort_keys=True).encode(), id="reformatted"),
    ],
)
def test_a_file_saved_again_by_an_editor_gives_the_same_hero(saved):
    assert read(saved) == read(VERSION_1)


def test_a_name_with_markup_is_never_escaped_twice(party):
    name = "Épée & bouclier <b>"
    character = seated(party.alice)
    bow = hero_of(character).items[0]
    for _ in range(3):
        play(party.alice, "rename_hero", hero=character.id, name=name)
        play(party.alice, "edit_item", item=bow.id, name=name)
    send(exported(character), party.bruno)
    arrived = party.bruno.characters.get()

    assert (arrived.name, hero_of(arrived).items[0].name) == (name, name)
    page = get(party.bruno.user, "print_hero", arrived).text
    assert "Épée &amp; bouclier &lt;b&gt;" in page
    assert name not in page
    assert "&amp;amp;" not in page


@pytest.mark.parametrize(
    ("name", "file_name"),
    [
        ("Maëlis d’Œil", "maelis-doeil"),
        ('a"\r\nSet-Cookie: b=c', "a-set-cookie-bc"),
        ("../..\\CON", "con"),
        ("?!", "hero"),
    ],
)
def test_the_download_has_a_safe_name_whatever_the_heros(party, name, file_name):
    answer = get(party.alice.user, "export_hero", seated(party.alice, maelis(name)))
    assert answer["Content-Disposition"] == f'attachment; filename="{file_name}.compagnon.json"'


def test_the_same_tap_imports_once_but_another_file_is_another_hero(party):
    answers = [send(VERSION_1, party.alice, "same-tap") for _ in range(2)]
    send(edited(["hero", "name"], "Ysolde"), party.alice, "same-tap")
    assert answers[0].url == answers[1].url
    assert party.alice.hero_names == ["Maëlis", "Ysolde"]


ITEMS = ["hero", "items"]
REFUSED = {
    "empty": (b"", "not a hero’s file"),
    "picture": (b"\x89PNG\r\n\x1a\n", "not Unicode text"),
    "other JSON": (b'{"name": "Conan"}', "not a hero’s file"),
    "a list": (b"[]", "not a hero’s file"),
    "cut short": (b"\n".join(VERSION_1.splitlines()[:9]), "cut short, at line 9"),
    "nested": (b"[" * 200_000, "not a hero’s file"),
    "endless number": (b"9" * 9_000, "not a hero’s file"),
    "oversized": (VERSION_1 + b" " * 5_000_000, "over 5 MB"),
    "newer": (edited(["version"], 2), "newer Compagnon (format 2)"),
    "no version": (edited(["version"], GONE), "at version. That part is missing"),
    "other game": (edited(["game"], "chess"), "another game: chess"),
    "repeated field": (VERSION_1.replace(b'"xp"', b'"xp": 1, "xp"'), "at xp. It appears twice"),
    "misspelt": (edited(["hero", "coin"], 5), "at hero.coin. A hero has no such part"),
    "seat": (edited(["hero", "player"], "abc"), "at hero.player."),
    "no score": (edited(["hero", "scores", "mind"], GONE), "at hero.scores.mind. That part is"),
    "true": (edited(["hero", "xp"], True), "at hero.xp. Type a whole number"),
    "level": (edited(["hero", "level"], 7), "at hero.level. It cannot be more than 6"),
    "endurance": (edited(["hero", "endurance"], 14), "hero.endurance. It cannot be more than 13"),
    "talent": (edited(["hero", "talents", 1], "flight"), "at hero.talents[1]. That is not one"),
    "talent twice": (edited(["hero", "talents", 1], "enduring"), "talents[2]. It appears twice"),
    "id twice": (edited([*ITEMS, 1, "id"], "item_1"), "at hero.items[1].id. It appears twice"),
    "inside nothing": (edited([*ITEMS, 4, "inside"], "item_9"), "items[4].inside. Only one of"),
    "inside a bow": (edited([*ITEMS, 4, "inside"], "item_1"), "items[4].inside. Only one of"),
    "inside itself": (edited([*ITEMS, 3, "inside"], "item_4"), "items[3].inside. Mule cannot"),
    "worn on a mule": (edited([*ITEMS, 0, "inside"], "item_4"), "at hero.items[0].equipped."),
    "usage die": (edited([*ITEMS, 1, "usage"], 7), "at hero.items[1].usage. A usage die has"),
    "dice": (edited([*ITEMS, 0, "damage"], "9999d6"), "items[0].damage. Roll from 1 to 100"),
    "long name": (edited([*ITEMS, 0, "name", "fr"], "a" * 101), "name.fr. Keep it to 100"),
    "many items": (edited(ITEMS, [{"id": "a", "name": "a"}] * 501), "more than 500"),
    "NUL": (edited(["notes"], "a\0b"), "at notes. This contains an invisible character"),
    "surrogate": (edited(["notes"], "\ud800"), "at notes. This contains an invisible character"),
    "surrogate line": (edited(["story", "goal"], "\udc00"), "at story.goal. This contains an"),
    "surrogate dice": (edited([*ITEMS, 0, "damage"], "\ud800"), "at hero.items[0].damage."),
    "surrogate field": (edited(["hero", "\ud800"], 1), "damaged at hero"),
    "markup": (edited(["hero", "<script>"], 1), "at hero.&lt;script&gt;."),
    "portrait": (edited(["portrait"], "AAAA"), "at portrait. This picture cannot be read"),
    "not Base64": (edited(["portrait"], "é"), "at portrait. This picture cannot be read"),
}


@pytest.mark.parametrize(("data", "reason"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_with_the_reason_and_creates_nothing(db, data, reason):
    answer = send(data)
    assert answer.status_code == 422
    assert reason in answer.context["problem"]
    assert not (User.objects.exists() or Campaign.objects.exists())


def paths(content, above=()):
    inner = content.items() if isinstance(content, dict) else enumerate(content)
    for step, value in inner:
        yield (*above, step)
        if isinstance(value, dict | list):
            yield from paths(value, (*above, step))


TEXTS = st.text(st.characters(exclude_categories=()), max_size=6) | st.sampled_from(
    ["", "\0", "\ud800", "item_1", "item_4", "carrier", "dying", "dead", "fire", "2d6", "halve"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 13) | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(list(paths(json.loads(VERSION_1)))), VALUES | TEXTS | st.just(GONE))
def test_any_value_anywhere_gives_a_hero_who_can_be_shown_or_a_reason(party, path, value):
    try:
        dossier = read(edited(path, value))
    except Refusal as refusal:
        assert WORDING.refusal(refusal.reason, refusal.details).encode()
        return
    with transaction.atomic():
        character = seated(party.alice, dossier)
        assert get(party.alice.user, "print_hero", character).status_code == 200
        assert write(dossier_of(character)) == write(dossier)
        transaction.set_rollback(True)


@settings(max_examples=150)
@given(st.integers(0, len(VERSION_1)), st.binary(max_size=4), st.integers(0, 40))
def test_any_damage_to_the_bytes_gives_a_hero_or_a_reason(at, junk, lost):
    try:
        dossier = read(VERSION_1[:at] + junk + VERSION_1[at + lost :])
    except Refusal as refusal:
        assert WORDING.refusal(refusal.reason, refusal.details).encode()
    else:
        assert dossier.hero.endurance <= dossier.hero.max_endurance
