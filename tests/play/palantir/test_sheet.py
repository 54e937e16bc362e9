"""What a sheet, a bag and the party screen show, and the faults that other sheets have."""

import re
from dataclasses import replace

import pytest
from django.urls import reverse

from characters.models import Character, PalantirItem
from palantir.campaigns.ids import new_id
from palantir.rules.palantir.book import BACKGROUNDS, Background
from palantir.rules.palantir.items import Item
from tests.play.cast import Evening, text_of
from tests.rules.palantir.cast import hero


@pytest.fixture
def table(db):
    return Evening()


def on_a_phone(table, seat, *route, **query):
    """The screen without the journal, which only a laptop has room for."""
    response = table.look(seat, *route, **query)
    response.content = re.sub(rb"(?s)<aside.*</aside>", b"", response.content)
    return text_of(response)


def test_of_two_torches_the_one_that_is_dropped_goes(table):
    cy = table.add(table.alice, hero("Cy", "torches", "torches"))
    first, second = table.hero(cy).items
    table.tap(table.alice, "drop_item", item=second.id)
    assert table.hero(cy).items == (first,)


def test_rations_are_the_same_rations_on_a_mule_and_back(table, dice):
    cy = table.add(table.alice, hero("Cy", "rations", "rations", "mule"))
    eaten, fresh = (item for item in table.hero(cy).items if item.usage)
    mule = table.item(cy, "Mule")
    dice("usage 1")
    table.tap(table.alice, "eat", hero=cy, item=eaten.id)

    table.tap(table.alice, "give_item", item=fresh.id, to=mule.id)
    assert "Mule 1 / 50 Rations Δ6" in on_a_phone(table, table.alice, "bag", cy)
    table.tap(table.alice, "give_item", item=mule.id, to=table.bo)
    table.tap(table.bruno, "give_item", item=fresh.id, to=table.bo)

    assert table.item(table.bo, "Rations") == fresh
    assert table.hero(cy).items == (replace(eaten, usage=4),)


@pytest.mark.parametrize(
    ("typed", "found"), [("epee", "Épée"), ("ÉPÉE", "Épée"), ("fleche", "Flèches")]
)
def test_the_shop_is_searched_without_accents(table, typed, found):
    table.browser(table.alice).cookies["django_language"] = "fr"
    shop = on_a_phone(table, table.alice, "bag", table.ana, open=f"shop:{table.ana}", search=typed)
    assert f"Acheter {found}" in shop
    assert "Acheter Mule" not in shop


def test_a_bag_is_sorted_without_accents_or_case(table):
    things = [Item(id=f"item_{n}", name=name) for n, name in enumerate(("Zed", "Éowyn", "bilbo"))]
    cy = table.add(table.alice, hero("Cy", *things))
    assert "bilbo Éowyn Zed" in on_a_phone(table, table.alice, "bag", cy)


def test_damage_in_a_fight_is_on_the_sheet_the_roster_and_paper_at_once(table):
    table.start("wolf")
    table.tap(table.gwen, "affect", targets=table.ana, amount=5)
    assert "Endurance 11/ 16" in on_a_phone(table, table.bruno, "sheet", table.ana)
    assert "Ana 11/ 16" in on_a_phone(table, table.bruno, "campaign")
    assert re.search(r"Endurance 11\b", on_a_phone(table, table.alice, "print_hero", table.ana))


def test_a_phone_is_told_what_the_partys_rest_gave_or_why_not(table):
    table.tap(table.alice, "adjust", hero=table.ana, value="endurance", change="-5")
    table.tap(table.gwen, "rest_party", length="long_rest")
    assert "regains 5 endurance" in on_a_phone(table, table.alice, "sheet", table.ana)

    table.tap(table.bruno, "set_condition", hero=table.bo, condition="wounded", on=1)
    table.tap(table.gwen, "rest_party", length="short_rest")
    assert "Bo cannot take a short rest: Wounded" in on_a_phone(
        table, table.bruno, "sheet", table.bo
    )


def test_a_phone_reads_its_own_share_of_what_the_party_got(table):
    table.tap(table.gwen, "grant_xp", heroes=[table.ana, table.bo], amount=2)
    sheet = on_a_phone(table, table.alice, "sheet", table.ana)
    assert "Ana gains 2 XP" in sheet
    assert "Bo gains" not in sheet


def test_first_aid_is_offered_once_until_it_has_failed(table, dice):
    dice("countdown 2; fate 1, bravery 1")
    table.tap(table.gwen, "affect", targets=table.bo, amount=99)
    table.tap(table.alice, "stabilise", hero=table.ana, patient=table.bo)
    assert on_a_phone(table, table.alice, "sheet", table.ana).count("First aid for Bo") == 1
    table.tap(table.alice, "give_first_aid", hero=table.ana, patient=table.bo, attribute="mind")
    assert "First aid has been tried" in on_a_phone(table, table.alice, "sheet", table.ana)


def test_a_long_journey_tells_each_thing_once_as_it_last_stood(table):
    table.tap(table.gwen, "begin_work", name="A boat", days=10)
    table.tap(table.gwen, "pass_days", days=20, meals="free", resting=1)
    sheet = on_a_phone(table, table.alice, "sheet", table.ana)
    assert "Finished: A boat. A meal for Ana, Bo. Long rest for the party. Day 21 Day by" in sheet
    assert "Day 11" in text_of(table.look(table.alice, "journal"))


def test_a_hero_alone_has_no_stash_to_lose_things_in(db, client):
    sheet = client.post(reverse("roll_hero"), {"key": new_id()}).url
    item = PalantirItem.objects.first()
    dialog = text_of(client.get(f"{sheet}bag", {"open": f"item:{item.id}"}))
    assert "Drop" in dialog
    assert "stash" not in dialog.lower()


def test_the_gm_amends_an_asked_roll_and_its_gathered_result_follows(table, dice):
    table.tap(table.gwen, "ask_roll", attribute="strength", heroes=[table.ana, table.bo])
    asked = next(prompt for prompt in table.state.prompts.values() if prompt.hero == table.ana)
    dice("fate 2, bravery 1 2")
    table.tap(table.alice, "answer_roll", prompt=asked.id)
    assert "Results: Strength Ana 5 against 14 Failure" in on_a_phone(table, table.gwen, "campaign")
    dice("fate 11")
    table.tap(table.gwen, "amend", entry=table.last, amended=1)
    screen = on_a_phone(table, table.gwen, "campaign")
    assert "Roll for Bo" in screen
    assert "Results: Strength Ana 14 against 14 Success" in screen


def test_an_asked_roll_offers_what_could_fit_it_with_its_chance(table, dice):
    past = next(iter(BACKGROUNDS.values()))
    cy = table.add(table.alice, hero("Cy", backgrounds=(past,), talents=("silver_tongue",)))
    offers = {}
    for attribute in ("mind", "charisma"):
        table.tap(table.gwen, "ask_roll", attribute=attribute, heroes=cy)
        offers[attribute] = on_a_phone(table, table.alice, "fight").partition("Advantage, help")[0]
        (asked,) = (p for p in table.state.prompts.values() if p.hero == cy)
        dice("fate 2 12")
        assert "Critical success" in text_of(
            table.tap(table.alice, "answer_roll", prompt=asked.id, fitting="background_0")
        )

    assert f"{past.name['en']} 44% {past.knowledge[0]['en']}, " in offers["mind"]
    assert "Silver Tongue" not in offers["mind"]
    assert "Silver Tongue 44%" in offers["charisma"]


def test_whoever_could_help_is_offered_the_rescue_on_any_screen(table, dice):
    dice("countdown 2")
    table.tap(table.gwen, "affect", targets=table.bo, amount=10)
    assert "Stabilise Bo" in on_a_phone(table, table.alice, "bag", table.ana)
    assert "Stabilise Bo" in on_a_phone(table, table.gwen, "campaign")
    own = on_a_phone(table, table.bruno, "sheet", table.bo)
    assert "Bo is dying: 2 rounds left" in own
    assert "Stabilise" not in own


def test_the_player_of_a_dead_hero_rolls_another_of_the_same_level(table):
    table.tap(table.gwen, "adjust", hero=table.bo, value="level", change="4")
    table.tap(table.gwen, "set_status", hero=table.bo, status="dead")
    party = table.look(table.bruno)
    assert "In memory Bo Dead · level 4 Replacement hero" in text_of(party)
    assert "Replacement hero" not in on_a_phone(table, table.alice, "campaign")

    level = re.search(r'name="level" value="(\d)"', party.text)[1]
    table.browser(table.bruno).post(table.url("roll_hero"), {"key": new_id(), "level": level})
    heir = table.hero(Character.objects.get(seat=table.bruno, status="active").id)
    assert heir.xp == 22


def test_a_sheet_says_what_each_background_lets_one_know(table):
    sailor = Background("Sailor", ("Knots", {"en": "Tides", "fr": "Marées"}))
    cy = table.add(table.alice, hero("Cy", backgrounds=(sailor,)))
    assert "An advantage on: Knots, Tides." in on_a_phone(table, table.bruno, "sheet", cy)


def test_a_borrower_plays_a_hero_who_was_away_until_the_next_game_session(table):
    table.tap(table.bruno, "set_status", hero=table.bo, status="away")
    assert "Back with the party" in on_a_phone(table, table.bruno, "sheet", table.bo)
    table.tap(table.bruno, "lend_hero", hero=table.bo, seat=table.alice.id)

    assert table.url("sheet", table.bo) in table.look(table.alice, "sheet", table.ana).text
    assert "on loan to Alice" in on_a_phone(table, table.bruno, "sheet", table.bo)
    table.tap(table.alice, "roll_attribute", hero=table.bo, attribute="mind")

    table.tap(table.gwen, "start_period", period="session")
    assert table.refusal(table.alice, "roll_attribute", hero=table.bo, attribute="mind")


def test_a_roll_answered_from_the_bag_is_shown_above_it(table, dice):
    table.tap(table.gwen, "ask_roll", attribute="mind", heroes=table.ana)
    dice("fate 12")
    table.tap(table.alice, "answer_roll", prompt=list(table.state.prompts)[-1])
    bag = on_a_phone(table, table.alice, "bag", table.ana)
    assert bag.index("Critical success") < bag.index("Purse")


def test_a_players_roll_stays_in_sight_when_a_companion_rolls_just_after(table, dice):
    dice("fate 1, bravery 1; fate 1, bravery 1 1")
    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="mind")
    table.tap(table.bruno, "roll_attribute", hero=table.bo, attribute="mind")
    hers = on_a_phone(table, table.alice, "sheet", table.ana)
    assert hers.index("2 against 12") < hers.index("3 against 14")
    assert "2 against 12" not in on_a_phone(table, table.bruno, "sheet", table.bo)


def test_a_held_roll_keeps_its_players_card_and_is_listed_with_the_gms_results(table, dice):
    table.tap(table.gwen, "ask_roll", attribute="mind", heroes=[table.ana, table.bo])
    *_, hers, his = table.state.prompts
    dice("fate 8, bravery 2; fate 12, bravery 1 1")
    table.tap(table.alice, "answer_roll", prompt=hers)
    table.tap(table.gwen, "start_period", period="scene")
    table.tap(table.bruno, "answer_roll", prompt=his)

    sheet = on_a_phone(table, table.alice, "sheet", table.ana)
    assert "Ana rolls Mind. 8 10 against 12 Failure Accept Force fate" in sheet
    assert sheet.count("10 against 12") == 1
    assert "Ana 10 against 12 May force fate" in on_a_phone(table, table.gwen, "campaign")


def test_a_six_that_was_not_given_at_once_is_folded_away(table, dice):
    dice("fate 9, bravery 6; fate 12, bravery 1")
    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="mind")
    assert "bravery to give" not in on_a_phone(table, table.alice, "sheet", table.ana)
    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="mind")
    assert "1 bravery to give" in on_a_phone(table, table.alice, "sheet", table.ana)


def test_a_phone_hears_of_reinforcements_and_of_a_dying_companion(table, dice):
    (wolf,) = table.start("wolf")
    dice("countdown 3")
    table.tap(table.gwen, "affect", targets=table.bo, amount=99)
    table.tap(table.gwen, "hand_over", turn=table.turn, to=table.ana)
    table.muster("reinforce", "bandit")
    table.tap(table.gwen, "hand_over", turn=table.turn, to=wolf)
    sheet = on_a_phone(table, table.alice, "sheet", table.ana)
    assert "1 × Bandit" in sheet
    assert "Bo is dying: 3 rounds left" in sheet


def test_the_cost_of_an_accepted_blow_is_told_once(table, dice):
    (wolf,) = table.start("wolf")
    table.tap(table.gwen, "hand_over", turn=table.turn, to=wolf, override=1)
    table.tap(table.gwen, "creature_attack", foe=wolf, turn=table.turn, target=table.ana)
    dice("fate 8, bravery 2")
    table.tap(table.alice, "defend", prompt=list(table.state.prompts)[-1], way="dodge")
    table.tap(table.alice, "accept_roll", prompt=list(table.state.prompts)[-1])
    assert on_a_phone(table, table.alice, "sheet", table.ana).count("Ana loses 5") == 1


def test_the_gm_marks_a_hero_away_and_back_from_the_roster(table):
    def menu(seat):
        return on_a_phone(table, seat, "campaign", open=f"conditions:{table.bo}")

    assert "Away this evening" in menu(table.gwen)
    assert "Away this evening" not in menu(table.alice)
    table.tap(table.gwen, "set_status", hero=table.bo, status="away")
    assert "Back with the party" in menu(table.gwen)


@pytest.mark.parametrize("awake", [True, False])
def test_a_six_is_the_gms_to_give_only_while_its_players_screen_sleeps(table, dice, awake):
    table.alice.awake_leases = {"phone": 2**40} if awake else {}
    table.alice.save(update_fields=["awake_leases"])
    dice("fate 9, bravery 6")
    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="mind")
    assert "Give 1 bravery" in on_a_phone(table, table.alice, "sheet", table.ana)
    assert ("Give 1 bravery" in on_a_phone(table, table.gwen, "campaign")) is not awake


def test_the_gm_sees_who_has_no_hero_yet(table):
    assert "No hero yet" not in on_a_phone(table, table.gwen, "campaign")

    table.tap(table.gwen, "set_status", hero=table.bo, status="dead")

    assert "No hero yet: Bruno." in on_a_phone(table, table.gwen, "campaign")
    assert "No hero yet" not in on_a_phone(table, table.alice, "campaign")


def test_first_aid_has_been_tried_once_its_own_roll_is_settled(table, dice):
    dice("countdown 2; fate 8, bravery 1; fate 8, bravery 1")
    table.tap(table.gwen, "affect", targets=table.bo, amount=10)
    table.tap(table.alice, "stabilise", hero=table.ana, patient=table.bo)
    table.tap(table.alice, "give_first_aid", hero=table.ana, patient=table.bo, attribute="mind")
    assert "First aid has been tried" not in on_a_phone(table, table.alice, "sheet", table.ana)

    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="mind")

    shown = on_a_phone(table, table.alice, "sheet", table.ana)
    assert "Force fate" in shown
    assert "First aid has been tried" in shown
