"""The builder's form: starting, keeping and reinforcing."""

import pytest

from combat.plans import Plan
from tests.campaigns.cast import browser_of
from tests.combat.cast import built, fight_at, foe_names, with_heroes
from tests.play.cast import text_of

pytestmark = pytest.mark.django_db

FERRYMAN = {"name": "Ferryman", "level": 2, "armour": 3, "ally": "on"}


@pytest.fixture
def party():
    return with_heroes()


def test_it_starts_what_was_ticked_and_shows_the_notes_to_the_gm_alone(party):
    groups = {"entry": "soldier", "count": 2, "leader": "on"}, {"entry": "bear", "hidden": "on"}
    fields = built(*groups, FERRYMAN, do="start", heroes=["ana"], notes="They want the map.")
    party.post(party.gwen, "new_fight", **fields)

    fight = fight_at(party)
    assert fight.heroes == ("ana",)
    assert [(f.endurance, f.side, f.leader, f.hidden) for f in fight.foes.values()] == [
        (17, "enemies", True, False),
        (17, "enemies", False, False),
        (20, "enemies", False, True),
        (13, "heroes", False, False),
    ]
    pages = [browser_of(seat.user).get(party.url("fight")) for seat in (party.gwen, party.alice)]
    assert ["They want the map." in page.text for page in pages] == [True, False]


def test_an_encounter_is_kept_whole_and_can_be_copied(party):
    fields = built("wolf", FERRYMAN, name="The ford", notes="Fog.", loot="Ring\r\n\r\nMap")
    party.post(party.gwen, "new_fight", **fields)
    party.post(party.gwen, "copy_encounter", party.campaign.encounters.get().id, key="k" * 32)

    plans = {plan.name: plan for plan in map(Plan.of, party.campaign.encounters.all())}
    copy = plans["The ford (copy)"]
    assert (copy.notes, copy.options) == ("Fog.", {"loot": ["Ring", "Map"]})
    assert [pick.label for pick in copy.picks] == ["Wolf", "Ferryman"]
    assert (copy.picks, fight_at(party)) == (plans["The ford"].picks, None)


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        (built(FERRYMAN), "Add at least one enemy"),
        (built("wolf", heroes=[]), "Choose at least one"),
        (built({"entry": "wolf", "count": 199}), "at most 200 combatants"),
        (built({"entry": "wolf", "count": "some"}), "Enter a whole number"),
        (built("unicorn"), "no longer in your bestiary"),
    ],
)
def test_a_refusal_starts_nothing_and_keeps_the_typing(party, fields, told):
    page = party.post(party.gwen, "new_fight", **fields, do="start", notes="Fog.")

    assert (page.status_code, fight_at(party), party.campaign.encounters.count()) == (422, None, 0)
    assert told in text_of(page)
    assert "Fog." in page.text


def test_reinforcements_sent_twice_arrive_once_with_a_late_hero(party):
    party.post(
        party.gwen, "new_fight", **built({"entry": "wolf", "count": 2}, do="start", heroes="ana")
    )
    more = built("wolf", heroes="bo")
    for _ in range(2):
        party.post(party.gwen, "reinforce", **more)

    assert (foe_names(party), fight_at(party).heroes) == (
        ["Wolf 1", "Wolf 2", "Wolf 3"],
        ("ana", "bo"),
    )
