from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from django.db import connection
from django.http import Http404

from characters.keeping import bonds, moves
from characters.keeping.bonds import NamedBond
from characters.keeping.dossier import dossier_of, hero_of
from characters.keeping.files.writing import write
from characters.models import Bond, Character, PalantirItem, Portrait, PrivateNotes
from palantir.campaigns import screens
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign
from palantir.rules import limits
from tests.campaigns.cast import fresh, gather
from tests.characters.keeping.cast import alone, fight, maelis, plain, play, post, seated


def whole(character):
    return write(dossier_of(fresh(character)))


def bring(party, seat, character, key=None):
    return party.post(seat, "bring_hero", hero=character.id, key=key or new_id())


def told(party):
    latest = party.campaign.entries.latest("id")
    return [(event["kind"], event["data"]["who"]) for event in latest.events if latest.public]


def can_undo(party):
    return party.campaign.entries.filter(saved__isnull=False).exists()


def test_a_copy_at_the_same_table_is_numbered_and_shares_no_id(party):
    original = seated(party.alice)
    for _ in range(2):
        post(party.alice.user, "copy_hero", original, key="same-tap-twice")
    (twin,) = party.campaign.characters.exclude(id=original.id)

    assert whole(twin) == whole(original).replace("Maëlis".encode(), "Maëlis 2".encode())
    ring, other_ring = hero_of(twin).items[-1], hero_of(original).items[-1]
    assert ring.powers[0].key == ring.id != other_ring.id
    assert not hero_of(twin).can_use(ring.powers[0])


def test_a_copy_for_oneself_leaves_the_table_as_it_is(party):
    original = seated(party.alice)
    answer = post(party.gwen.user, "copy_hero", original, alone="")
    twin = Character.objects.exclude(id=original.id).get()

    assert answer.url == twin.get_absolute_url()
    assert twin.campaign.is_solo
    assert twin.seat.user == party.gwen.user
    assert whole(twin) == whole(original)


def test_a_hero_made_alone_comes_whole_and_leaves_no_campaign_behind(party):
    borin, loner = seated(party.bruno, plain()), alone(party.alice.user)
    play(party.bruno, "rename_hero", hero=borin.id, name="Borin the Bold")
    before = whole(loner)
    answers = [bring(party, party.alice, loner, "same-tap-twice") for _ in range(2)]

    assert fresh(loner).seat == party.alice
    assert whole(loner) == before
    assert {answer.url for answer in answers} == {fresh(loner).get_absolute_url()}
    assert told(party) == [("hero_joined", "Maëlis")]
    assert not can_undo(party)
    assert list(Campaign.objects.all()) == [party.campaign]


def test_what_a_hero_alone_had_put_aside_comes_too(party):
    loner = alone(party.alice.user)
    before = hero_of(loner)
    mule = next(item for item in before.items if item.capacity)
    play(loner.seat, "give_item", item=mule.id, to="stash")
    play(loner.seat, "give_coins", source=loner.id, to="stash", coins=30)
    bring(party, party.alice, loner)

    after = hero_of(fresh(loner))
    assert ({i.id for i in after.items}, after.coins) == ({i.id for i in before.items}, 35)


def test_nobody_brings_a_hero_who_is_not_theirs(party):
    loner = alone(party.bruno.user)
    answer = bring(party, party.alice, loner)
    assert (answer.status_code, fresh(loner).campaign_id) == (422, loner.campaign_id)
    assert "no longer there" in answer.text


def test_a_full_table_refuses_a_hero_who_stays_where_they_were(party, monkeypatch):
    seated(party.bruno, plain())
    loner = alone(party.alice.user)
    monkeypatch.setattr(limits, "HEROES", 1)
    assert "holds at most 1" in bring(party, party.alice, loner).text
    assert fresh(loner).campaign.is_solo


def test_a_hero_taken_out_is_played_alone_and_nothing_waits_for_them(party):
    leaver, borin = seated(party.alice), seated(party.bruno, plain())
    play(party.alice, "lend_hero", hero=leaver.id, seat=party.bruno.id)
    play(party.gwen, "ask_roll", attribute="mind", heroes=[leaver.id, borin.id])
    before = whole(leaver)
    answers = [post(party.alice.user, "take_out_hero", leaver, key="same-tap") for _ in range(2)]

    leaver = fresh(leaver)
    assert (leaver.campaign.is_solo, leaver.borrower) == (True, None)
    assert {answer.url for answer in answers} == {leaver.get_absolute_url()}
    assert whole(leaver) == before
    assert told(party) == [("hero_left", "Maëlis")]
    assert not can_undo(party)
    assert {p.hero for p in screens.state_of(party.campaign).prompts.values()} == {None, borin.id}
    assert not PalantirItem.objects.filter(campaign=party.campaign).exists()


def test_the_gm_cannot_walk_off_with_a_players_hero(party):
    assert post(party.gwen.user, "take_out_hero", seated(party.alice)).status_code == 404


@pytest.mark.parametrize("route", ["take_out_hero", "delete_hero"])
def test_a_hero_leaves_only_once_their_fight_is_over(party, route):
    fighter = seated(party.alice)
    fight(party.gwen, fighter)
    assert "<b>Maëlis</b> is in a fight" in post(party.alice.user, route, fighter).text
    play(party.gwen, "pause_fight")
    assert post(party.alice.user, route, fighter).status_code == 422
    assert Campaign.objects.count() == 1

    play(party.gwen, "resume_fight")
    play(party.gwen, "end_fight")
    assert post(party.alice.user, route, fighter).status_code == 302
    table = screens.state_of(party.campaign)
    assert (table.heroes, table.fight.heroes, table.fight.tallies) == ({}, (), {})


def test_bonds_come_loose_when_a_hero_leaves_and_tie_again_on_their_return(party):
    leaver, borin = seated(party.alice), seated(party.bruno, plain())
    Bond.objects.create(character=leaver, other=borin, text="Owes me a pony")
    Bond.objects.create(character=borin, other=leaver, text="Sings too loud")
    post(party.alice.user, "take_out_hero", leaver)

    assert not Bond.objects.exists()
    assert bonds.of(leaver) == [NamedBond("Borin", "Owes me a pony")]
    assert bonds.of(borin) == [NamedBond("Maëlis", "Sings too loud")]

    bring(party, party.alice, leaver)
    assert (leaver.bonds.get().other, borin.bonds.get().other) == (borin, leaver)
    assert not leaver.loose_bonds.exists()


def test_a_bond_with_a_name_that_two_heroes_bear_stays_loose_until_forgotten(party):
    for _ in range(2):
        seated(party.bruno, plain("Borin"))
    newcomer = seated(party.alice, replace(maelis(), bonds=[NamedBond("Borin", "Which one?")]))
    loose = newcomer.loose_bonds.get()

    assert party.post(party.bruno, "forget_bond", newcomer.id, loose.id).status_code == 404
    party.post(party.alice, "forget_bond", newcomer.id, loose.id)
    assert bonds.of(newcomer) == []


def test_deleting_leaves_only_a_line_in_the_journal(party):
    doomed = seated(party.alice)
    play(party.gwen, "ask_roll", attribute="mind", heroes=[doomed.id])
    answers = [post(party.alice.user, "delete_hero", doomed, key="same-tap") for _ in range(2)]

    assert {answer.url for answer in answers} == {party.campaign.get_absolute_url()}
    for model in (Character, PalantirItem, Portrait, PrivateNotes):
        assert not model.objects.exists()
    assert not any(prompt.hero for prompt in screens.state_of(party.campaign).prompts.values())
    assert told(party) == [("hero_left", "Maëlis")]
    assert not can_undo(party)


def test_deleting_a_hero_made_alone_closes_their_campaign(party):
    loner = alone(party.alice.user)
    assert post(party.alice.user, "delete_hero", loner).url == "/"
    assert list(Campaign.in_use()) == [party.campaign]


def test_a_hero_sent_to_two_tables_at_once_arrives_at_one(transactional_db):
    one, other = gather(), gather()
    other.alice.user = one.alice.user
    other.alice.save()
    loner, together = alone(one.alice.user), Barrier(2)

    def send(seat):
        origin = fresh(loner.seat)
        together.wait()
        try:
            moves.move(hero_id=loner.id, origin=origin, destination=seat, key=new_id())
        except Http404:
            return None
        finally:
            connection.close()
        return seat

    with ThreadPoolExecutor(2) as threads:
        (winner,) = filter(None, threads.map(send, (one.alice, other.alice)))
    assert fresh(loner).seat == winner
    assert set(PalantirItem.objects.values_list("campaign", flat=True)) == {winner.campaign_id}
