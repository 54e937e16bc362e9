import pytest
from django.test import Client
from django.urls import reverse

from characters.creation.services import roll_hero
from characters.models import Character, HeroDraft, PalantirHouse
from palantir.accounts.models import User
from palantir.campaigns.models import Campaign
from palantir.campaigns.screens import state_of
from palantir.rules import limits
from palantir.rules.palantir.creation.draft import Stage
from palantir.rules.palantir.terms import Attribute
from tests.campaigns.cast import browser_of, gather, guest

pytestmark = pytest.mark.django_db
KEY = "one-single-tap"
FINISH = {"do": "next", "key": KEY}


@pytest.fixture
def party():
    return gather()


def only_hero(party):
    (hero,) = state_of(party.campaign).heroes.values()
    return hero


def step(party, stage, **fields):
    return party.post(party.alice, "hero_step", stage, **fields)


def page(party, route, *rest):
    return browser_of(party.alice.user).get(party.url(route, *rest))


def test_one_tap_sent_twice_makes_one_hero_and_lands_on_them(party):
    first, second = (party.post(party.alice, "roll_hero", key=KEY) for _ in range(2))
    hero = only_hero(party)
    assert first.url == second.url == party.url("sheet", hero.id)
    assert hero.player == party.alice.id
    assert Character.objects.get().story.lines["goal"]


def test_a_hero_rolled_by_the_gm_is_unclaimed_and_may_replace_another(party):
    party.post(party.gwen, "roll_hero", key=KEY, level="3")
    hero = only_hero(party)
    assert (hero.player, hero.level, hero.xp) == (None, 1, 12)


def test_the_campaign_sets_the_purse(party):
    PalantirHouse.objects.create(campaign=Campaign.objects.get(), options={"starting_purse": 5000})
    party.post(party.alice, "roll_hero", key=KEY)
    assert only_hero(party).coins > 4000


@pytest.mark.parametrize(
    ("fields", "message"), [({"key": KEY, "level": "9"}, "from 1 to 6"), ({}, "out of date")]
)
def test_a_damaged_tap_says_so(party, fields, message):
    answer = browser_of(party.alice.user).post(party.url("roll_hero"), fields, follow=True)
    assert message in answer.text
    assert not Character.objects.exists()


def test_a_full_campaign_says_so_and_keeps_the_draft(party, monkeypatch):
    monkeypatch.setattr(limits, "HEROES", 0)
    step(party, "name", do="rest", name="Ana")
    back = step(party, "name", name="Ana", **FINISH)
    assert "at most 0 heroes" in back.client.get(back.url).text
    assert 'value="Ana"' in page(party, "hero_step", "name").text


@pytest.mark.parametrize(
    "route", [["new_hero"], ["roll_hero"], ["paper_hero"], ["hero_step", "arc"]]
)
def test_outsiders_find_nothing(party, route):
    assert browser_of(guest()).post(party.url(*route), {"key": KEY}).status_code == 404


def test_opening_the_pages_alone_creates_nothing_and_names_no_campaign():
    steps = [reverse("hero_step", args=[stage]) for stage in Stage]
    for url in (reverse("new_solo_hero"), reverse("paper_hero"), *steps):
        answer = Client().get(url)
        assert answer.status_code == 200
        assert "campaign" not in answer.text.lower()
    assert not (User.objects.exists() or HeroDraft.objects.exists())


def test_a_hero_made_alone_is_their_players_own():
    client = Client()
    first, second = (client.post(reverse("roll_hero"), {"key": KEY}) for _ in range(2))
    character = Character.objects.get()
    assert first.url == second.url == character.get_absolute_url()
    assert character.campaign.is_solo
    assert character.seat is not None


def test_a_roll_shows_what_it_chose(party, dice):
    dice("table 3")
    answer = step(party, "people", do="roll")
    shown = answer.client.get(answer.url).text.partition('id="rolled"')[2]
    assert "Hobbits of the Shire" in shown.partition('id="choices"')[0]


def test_the_steps_make_the_hero_that_was_chosen(party):
    borin = roll_hero(seat=party.bruno, key="for-bruno")
    choices = {
        "people": {"people": "own", "people_name": "Marsh folk", "gift_use": "daily"},
        "backgrounds": {"past0": "own", "past0_name": "Spy", "past1": "apothecary"},
        "traits": {"trait": "Courageux·se"},
        "attributes": {"strength": 2, "dexterity": 2, "constitution": 2},
        "talents": {"talents": ["riposte", "precise_strike"]},
        "arc": {f"bond_{borin.id}": "Owes me a horse"},
        "equipment": {"sword": 1, "rations": 2},
    }
    for stage, fields in choices.items():
        assert step(party, stage, do="next", **fields).status_code == 302
    first, second = (step(party, "name", name="Ana", level=2, **FINISH) for _ in range(2))

    character = Character.objects.get(name="Ana")
    ana = state_of(party.campaign).heroes[character.id]
    assert first.url == second.url == character.get_absolute_url()
    assert (ana.people.name, ana.people.gift.once_per) == ("Marsh folk", "day")
    assert (ana.endurance, ana.coins, ana.xp, len(ana.items)) == (16, 140, 5, 6)
    assert character.story.lines["trait"]["en"] == "Brave"
    assert character.bonds.get().other == borin
    assert "Carry on" not in page(party, "new_hero").text


@pytest.mark.parametrize(
    ("stage", "fields", "message"),
    [
        ("people", {}, "Choose a people"),
        ("people", {"people": "own"}, "Type a name"),
        ("people", {"people": "orcs"}, "valid choice"),
        ("backgrounds", {"past0": "cloister", "past1": "cloister"}, "two different"),
        ("backgrounds", {"past0": "own", "past0_knowledge": "a," * 11}, "at most 10"),
        ("traits", {"desire": "Glory", "foreign_desire": "gloire"}, "both fit and not fit"),
        ("attributes", {"mind": 2}, "exactly 6 points"),
        ("attributes", {"mind": 3}, "valid choice"),
        ("talents", {"talents": ["riposte"]}, "exactly 2 talents"),
        ("arc", {"goal": "a\0b"}, "Null characters"),
        ("equipment", {"breastplate": 1}, "300 c more"),
        ("equipment", {"rope": "many"}, "whole number"),
        ("name", {"name": "Ana"}, "not finished"),
    ],
)
def test_a_step_says_what_is_wrong(party, stage, fields, message):
    answer = step(party, stage, **fields, **FINISH)
    assert answer.status_code == 422
    assert message in answer.text


@pytest.mark.parametrize("stage", Stage)
def test_each_step_can_be_rolled(party, stage):
    step(party, stage, do="roll")
    trail = page(party, "hero_step", stage).context["trail"]
    assert [each["stage"] for each in trail if each["done"]] == [stage]


def test_a_stored_draft_keeps_the_attributes_in_sheet_order(party):
    step(party, "attributes", do="roll")
    assert list(page(party, "hero_step", "attributes").context["form"].fields) == list(Attribute)


def test_the_level_to_replace_follows_the_draft(party):
    url = party.url("hero_step", "people") + "?level=4"
    browser_of(party.alice.user).post(url, {"do": "rest"})
    assert page(party, "hero_step", "name").context["form"]["level"].value() == 4


@pytest.mark.parametrize(
    ("query", "found"), [("epee", "sword"), ("ÉPÉE", "sword"), ("d'acier", "mirror")]
)
def test_the_shop_is_searched_without_accents(party, query, found):
    shelves = step(party, "equipment", search=query).context["form"].shelves()
    assert [s.count.name for shelf in shelves for s in shelf["stalls"] if s.shown] == [found]


def test_ideas_are_sorted_without_accents(party):
    answer = browser_of(party.alice.user).get(
        party.url("hero_step", "traits"), headers={"Accept-Language": "fr"}
    )
    assert (
        answer.text.index("Contrôle") < answer.text.index("Équilibre") < answer.text.index("Foi<")
    )


def test_paper_warns_and_takes_the_hero_all_the_same(party):
    typed = {
        "name": "Ana",
        "level": 4,
        "strength": 9,
        "endurance": 30,
        "inventory": "2 torches",
    }
    assert "The sheet will show 10." in party.post(party.alice, "paper_hero", **typed).text
    assert "2 torches" in page(party, "paper_hero").text

    first, second = (party.post(party.alice, "paper_hero", **typed, **FINISH) for _ in range(2))
    ana = only_hero(party)
    assert first.url == second.url
    assert (ana.level, ana.scores["strength"], ana.items[0].count) == (4, 9, 2)
    assert 'value="Ana"' not in page(party, "paper_hero").text


@pytest.mark.parametrize(
    "mistake",
    [
        {"name": ""},
        {"xp": "lots"},
        {"mind": "-1"},
        {"inventory": "a\0"},
        {"inventory": "ox\n" * 501},
    ],
)
def test_paper_that_cannot_be_stored_keeps_the_typing(party, mistake):
    answer = party.post(
        party.alice, "paper_hero", **{"name": "Ana", "goal": "Home"} | mistake, **FINISH
    )
    assert answer.status_code == 422
    assert list(answer.context["form"].errors) == list(mistake)
    assert "Home</textarea>" in answer.text
    assert not Character.objects.exists()


def test_what_the_last_look_misses_is_bought_there_in_one_tap(party):
    step(party, "equipment", bow=1)
    assert 'value="buy arrows"' in page(party, "hero_step", "name").text
    for _ in range(2):
        step(party, "name", name="Ana", do="buy arrows")
    assert HeroDraft.objects.get().choices["basket"] == {"bow": 1, "arrows": 1}
    assert "without arrows" not in page(party, "hero_step", "name").text


def test_nothing_is_offered_to_an_empty_purse(party):
    step(party, "equipment", bow=1, helmet=1)
    shown = page(party, "hero_step", "name").text
    assert "without arrows" in shown
    assert 'value="buy' not in shown


def test_a_gm_copies_one_paper_sheet_after_another(party):
    answer = party.post(party.gwen, "paper_hero", name="Ana", do="another", key=KEY)
    assert (answer.url, only_hero(party).name) == (party.url("paper_hero"), "Ana")
    assert HeroDraft.objects.get().paper == {}
