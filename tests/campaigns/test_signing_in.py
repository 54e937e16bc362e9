"""Signing in brings a guest's seats along."""

import pytest

from palantir.accounts.models import User
from palantir.campaigns import asking, links, seating
from palantir.campaigns.models import Entry, SeatRequest, WantedDice
from tests.campaigns.cast import PASSWORD, browser_of, fresh, gather, guest, member, user_in

pytestmark = pytest.mark.django_db


def sign_in(user, password=PASSWORD):
    client = browser_of(user)
    client.post("/sign-in", {"username": "Éowyn", "password": password})
    return client


def test_the_account_gets_the_seats_and_the_guest_is_gone():
    party, eowyn = gather(), member()
    assert user_in(sign_in(party.alice.user)) == fresh(party.alice).user == eowyn
    assert not User.objects.filter(pk=party.alice.user_id).exists()


def test_a_wrong_password_moves_nothing():
    party = gather()
    member()
    assert user_in(sign_in(party.alice.user, "guess")) == fresh(party.alice).user
    assert fresh(party.alice).user.is_guest


def test_an_account_keeps_its_seats_when_another_signs_in_over_it():
    party, faramir = gather(), member("Faramir")
    seat = seating.join(invited_to=party.campaign, user=faramir, name="Faramir")
    eowyn = member()
    assert user_in(sign_in(faramir)) == eowyn
    assert fresh(seat).user == faramir


def test_two_seats_at_one_table_become_one_with_all_that_both_had():
    party = gather()
    kept = seating.join(invited_to=party.campaign, user=member(), name="Éowyn")
    links.renew_recovery(seat=party.gwen)
    recovery = fresh(party.gwen).recovery_digest
    entry = party.campaign.entries.create(key="1", seat=party.gwen, events=[], public=True)
    for seat in (kept, party.gwen):
        WantedDice.objects.create(seat=seat, key=seat.name, who="", command={}, known=[], wanted=[])

    sign_in(party.gwen.user)

    assert party.names() == ["Alice", "Bruno", "Éowyn"]
    assert (fresh(kept).is_gm, fresh(kept).recovery_digest) == (True, recovery)
    assert Entry.objects.get(pk=entry.pk).seat == kept
    assert WantedDice.objects.get().key == "Éowyn"


def test_a_request_is_dropped_when_the_account_already_has_a_seat_there():
    party, asker = gather(), guest()
    seating.join(invited_to=party.campaign, user=member(), name="Éowyn")
    asking.ask(invited_to=party.campaign, user=asker, seat_id=party.alice.id)
    sign_in(asker)
    assert not SeatRequest.objects.exists()
