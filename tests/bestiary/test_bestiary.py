"""Looking creatures up, and keeping one's own."""

import re
from dataclasses import replace
from html import unescape

import pytest
from django.db import connection
from django.http import QueryDict
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.http import urlencode

from bestiary import entries, keeping
from bestiary.palantir.editor import PalantirCreatureForm
from combat.plans import Plan
from palantir.campaigns import seating
from palantir.campaigns.ids import new_id
from palantir.campaigns.revisions import Revision
from palantir.rules.palantir.book import CREATURES
from palantir.rules.palantir.effects import Does
from tests.campaigns.cast import browser_of, gather
from tests.combat.cast import built, fight_at, rows, with_heroes

pytestmark = pytest.mark.django_db

OGRE = {"name": "Ogre", "level": 3, "endurance": 15, "armour": 0, "attacks": 1, "damage": 6}


@pytest.fixture
def party():
    return with_heroes()


def typed(*abilities, **fields):
    usual = OGRE | {"key": new_id(), "damage_type": "physical"}
    return usual | rows("abilities", *abilities) | fields


def own(seat):
    return entries.search(entries.open_to(seat).values(), source="own")


def keep(seat, name="Ogre"):
    creature = replace(CREATURES["bear"], name=name)
    return keeping.save(seat=seat, creature=creature, revision=Revision())


def listed(seat, **query):
    page = browser_of(seat.user).get(reverse("bestiary", args=[seat.campaign_id]), query)
    return [unescape(name) for name in re.findall(r'<h2 id="name-\w+">([^<]*)', page.text)]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"words": "LOUP"}, ["Wolf"]),
        ({"words": "regeneration", "source": "book"}, ["Marsh Troll"]),
        ({"level": 5, "source": "book"}, ["Cursed Knight", "Marsh Troll"]),
        ({"words": "oeil d'argent"}, ["Œil d’argent"]),
        ({"source": "own"}, ["bilbo", "Éowyn & <b>", "Œil d’argent", "Zed"]),
        ({"words": "dragon", "level": "high"}, ["Dragon"]),
    ],
)
def test_a_search_reads_names_and_abilities_in_either_language(party, query, found):
    for name in ("Zed", "Œil d’argent", "Éowyn & <b>", "bilbo"):
        keep(party.gwen, name)
    assert listed(party.gwen, **query) == found


def test_each_original_creature_is_marked_as_not_from_the_book(party):
    page = browser_of(party.gwen.user).get(party.url("bestiary")).text
    assert page.count(">Not from the book</span>") == len(CREATURES) - 8 >= 16


def test_a_creature_on_the_fly_follows_its_level_and_is_added_once(party):
    fields = {"key": new_id(), "name": "Guard", "level": 3, "armour": 2, "morale": "True"}
    for _ in range(2):
        party.post(party.gwen, "bestiary", **fields)

    (guard,) = (entry.creature for entry in own(party.gwen))
    assert (guard.max_endurance, guard.damage, guard.attacks) == (17, 6, 2)
    assert [effect.does for each in guard.abilities for effect in each.effects] == ["morale"]


@pytest.mark.parametrize("key", CREATURES)
def test_a_copy_saved_unchanged_fights_like_its_original(key):
    def mechanics(creature):
        numbers = replace(creature, name="", description="", abilities=())
        abilities = creature.abilities
        effects = [(replace(e, label=""), a.once_per) for a in abilities for e in a.effects]
        return numbers, effects, [a.once_per for a in abilities if not a.effects]

    shown = PalantirCreatureForm(None, creature=CREATURES[key])
    forms = (shown, shown.abilities.management_form, *shown.abilities)
    fields = {f.html_name: f.value() for form in forms for f in form if f.value() is not None}
    sent = PalantirCreatureForm(QueryDict(urlencode(fields, doseq=True)), creature=CREATURES[key])

    assert sent.is_valid(), (sent.errors, sent.abilities.errors)
    assert mechanics(sent.creature()) == mechanics(CREATURES[key])


def test_an_ability_is_built_from_an_effect_or_written_as_text(party):
    frail = {"name": "Dry", "does": "vulnerable", "damage_types": ["fire", "acid"]}
    roar = {"name": "Roar", "text": "Horses bolt.", "once_per": "fight"}
    party.post(party.gwen, "new_creature", **typed(frail, roar))

    first, second = own(party.gwen)[0].creature.abilities
    assert first.effect(Does.VULNERABLE).damage_types == ("fire", "acid")
    assert first.text["en"] != first.text["fr"]
    assert (second.effects, second.text, second.once_per) == ((), "Horses bolt.", "fight")


@pytest.mark.parametrize(
    "fields",
    [
        typed(level=0),
        typed(endurance="9" * 30),
        typed(name="x" * 101),
        typed(name="a\0b"),
        typed({"name": "Gust", "does": "breath", "dice": "9999d6", "damage_type": "cold"}),
        typed({"name": "Gust", "does": "second_wind"}),
        typed(*[{"name": "Again"}] * 21),
    ],
)
def test_a_mistake_is_explained_and_keeps_the_typing(party, fields):
    page = party.post(party.gwen, "new_creature", **fields, description="Smells of peat.")

    assert (page.status_code, own(party.gwen)) == (422, [])
    assert "Smells of peat." in page.text
    assert re.search(r'class="error', page.text)


def test_a_save_over_a_newer_one_shows_it_first(party):
    row = keep(party.gwen)
    party.post(party.gwen, "creature", row.id, **typed(name="Ettin", revision=row.revision))

    page = party.post(party.gwen, "creature", row.id, **typed(name="Giant", revision=row.revision))

    assert own(party.gwen)[0].creature.name == "Ettin"
    assert "Ettin" in page.text
    assert 'value="Giant"' in page.text


def test_a_gms_creatures_serve_all_their_campaigns_and_nobody_elses(party):
    row = keep(party.gwen)
    elsewhere = seating.open_campaign(user=party.gwen.user, name="The Moor", gm_name="Gwen")
    others = gather()

    assert listed(elsewhere, source="own") == ["Ogre"]
    assert "Ogre" not in listed(others.gwen)
    others.post(others.gwen, "creature", row.id, **typed(name="Mine", revision=row.revision))
    others.post(others.gwen, "delete_creature", row.id)
    assert listed(party.gwen, source="own") == ["Ogre"]


def test_editing_or_deleting_a_creature_leaves_the_fight_under_way_alone(party):
    row = keep(party.gwen)
    party.post(party.gwen, "new_fight", **built(row.id, do="start", name="The cave"))
    fight = fight_at(party)

    party.post(party.gwen, "creature", row.id, **typed(damage=19, revision=row.revision))
    party.post(party.gwen, "delete_creature", row.id)

    assert (fight_at(party), own(party.gwen)) == (fight, [])
    assert [foe.creature.damage for foe in fight.foes.values()] == [7]
    assert Plan.of(party.campaign.encounters.get()).picks[0].entry.creature.damage == 19


def test_the_page_takes_as_many_queries_for_six_creatures_as_for_one(party):
    def queries():
        with CaptureQueriesContext(connection) as made:
            gwen.get(party.url("bestiary"))
        return len(made)

    gwen = browser_of(party.gwen.user)
    keep(party.gwen)
    queries()
    few = queries()
    for _ in range(5):
        keep(party.gwen)
    assert queries() == few


def test_numbers_left_blank_follow_the_level(party):
    party.post(party.gwen, "new_creature", **typed(level=4, endurance="", damage=""))
    party.post(party.gwen, "new_creature", **typed(name="Wisp", level=4, endurance="", damage=0))
    numbers = [(entry.creature.endurance, entry.creature.damage) for entry in own(party.gwen)]
    assert numbers == [(20, 7), (20, 0)]


@pytest.mark.parametrize(("rounds", "kept"), [("1D4", (0, "1d4")), ("2", (2, "")), ("", (0, ""))])
def test_a_condition_that_a_blow_gives_lasts_a_number_of_rounds_or_dice(party, rounds, kept):
    web = {"name": "Web", "does": "inflict", "when": "always", "label": "Stuck", "rounds": rounds}
    party.post(party.gwen, "new_creature", **typed(web))
    (effect,) = own(party.gwen)[0].creature.abilities[0].effects
    assert (effect.amount, effect.dice) == kept
