"""A player changes phones, or the server's address changes: everyone gets their seat back."""

import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.template.loader import render_to_string
from django.test import Client
from django.utils import timezone

from palantir.campaigns import asking, links, seating
from palantir.campaigns.models import Seat, SeatRequest
from palantir.rules import limits
from tests.campaigns.cast import browser_of, fresh, gather, guest, member, user_in

pytestmark = pytest.mark.django_db


def ask(party, seat):
    phone = Client()
    phone.post(f"{party.invitation}/{seat.id}")
    return phone


def answer(party, phone, route="approve_request"):
    return party.post(party.gwen, route, user_in(phone).seat_requests.get().id)


def recovery_path(text):
    return re.search(r"/recover/\w+", text)[0]


def make_recovery_link(party):
    return recovery_path(
        browser_of(party.gwen.user).post(party.url("recovery_link"), follow=True).text
    )


def host_runs(*words):
    printed = StringIO()
    call_command("recovery-link", *words, stdout=printed)
    return printed.getvalue()


def test_after_the_address_changes_everyone_is_back_with_no_duplicate():
    party, laptop = gather(), Client()
    seats = list(party.campaign.seats.all())
    laptop.post(make_recovery_link(party))
    party.gwen = fresh(party.gwen)
    phones = [ask(party, seat) for seat in (party.alice, party.bruno)]
    for phone in phones:
        answer(party, phone)
        assert phone.get(party.url("await_seat")).url == party.url("campaign")
    assert [user_in(client).seats.get() for client in (laptop, *phones)] == seats
    assert list(party.campaign.seats.all()) == seats


def test_asking_gives_nothing_until_the_gm_agrees():
    party = gather()
    phone = ask(party, party.alice)
    phone.post(f"{party.invitation}/{party.alice.id}")
    number = SeatRequest.objects.get().number
    assert f">{number}<" in phone.get(party.url("await_seat")).text
    assert phone.get(party.url("my_seat")).status_code == 404
    assert f"number {number}" in render_to_string("campaigns/waiting.html", {"seat": party.gwen})
    assert not render_to_string("campaigns/waiting.html", {"seat": party.bruno}).strip()


def test_approval_moves_the_seat_alone_and_tells_the_table():
    party, elsewhere, eowyn = gather(), gather("Elsewhere"), member()
    here, there = (
        seating.join(invited_to=each.campaign, user=eowyn, name="Éowyn")
        for each in (party, elsewhere)
    )
    phone = ask(party, here)
    answer(party, phone)
    assert user_in(phone).is_guest
    assert (fresh(here).user, fresh(there).user) == (user_in(phone), eowyn)
    entry = party.campaign.entries.get()
    assert entry.events == [{"kind": "seat_moved", "audience": "all", "data": {"who": "Éowyn"}}]
    assert (entry.public, entry.saved) == (True, None)


def test_approving_twice_moves_once_and_returns_to_the_gms_page():
    party = gather()
    ask(party, party.alice)
    url = party.url("approve_request", SeatRequest.objects.get().id)
    client, page = browser_of(party.gwen.user), f"http://testserver{party.url('seats')}"
    assert client.post(url, headers={"Referer": page}).url == page
    assert client.post(url, headers={"Referer": "//example.org"}).url == party.url("campaign")
    assert party.campaign.entries.count() == 1


def test_a_declined_asker_is_told_and_so_is_the_rival_of_an_approved_one():
    party = gather()
    declined, rival, approved = (ask(party, party.alice) for _ in range(3))
    answer(party, declined, "decline_request")
    assert fresh(party.alice).user == party.alice.user
    answer(party, approved)
    answer(party, rival)
    assert fresh(party.alice).user == user_in(approved)
    for phone in (declined, rival):
        assert "The GM said no" in phone.get(party.url("await_seat")).text


def test_a_request_never_yields_a_gms_seat():
    party = gather()
    ask(party, party.gwen)
    ask(party, party.alice)
    seating.set_gm(by=party.gwen, seat_id=party.alice.id, is_gm=True)
    assert not SeatRequest.objects.exists()


def test_a_request_ends_when_withdrawn_when_its_asker_joins_or_with_the_invitation():
    party = gather()
    assert ask(party, party.alice).post(party.url("await_seat")).url == party.invitation
    ask(party, party.alice).post(party.invitation, {"name": "Chloé"})
    assert not SeatRequest.objects.exists()
    phone = ask(party, party.alice)
    party.post(party.gwen, "renew_invitation")
    assert "No request is waiting" in phone.get(party.url("await_seat")).text


def test_a_request_lapses_after_a_day():
    party = gather()
    phone = ask(party, party.alice)
    SeatRequest.objects.update(created_at=timezone.now() - timedelta(hours=25))
    answer(party, phone)
    assert fresh(party.alice).user == party.alice.user
    assert "Nobody answered" in phone.get(party.url("await_seat")).text


def test_requests_cannot_bury_the_gm(client):
    party = gather()
    for _ in range(limits.SEATS):
        asking.ask(invited_to=party.campaign, user=guest(), seat_id=party.alice.id)
    assert "Too many" in client.post(f"{party.invitation}/{party.alice.id}", follow=True).text
    assert len({request.number for request in SeatRequest.objects.all()}) == limits.SEATS


def test_a_recovery_link_is_shown_once_and_never_stored():
    party = gather()
    client = browser_of(party.gwen.user)
    assert fresh(party.gwen).needs_recovery_link
    shown = client.post(party.url("recovery_link"), follow=True).text
    token = recovery_path(shown).removeprefix("/recover/")
    assert token not in client.get(party.url("recovery_link")).text
    assert token not in str([*Seat.objects.values(), *client.session.items()])
    assert not fresh(party.gwen).needs_recovery_link


def test_a_link_saved_at_an_old_address_can_be_pasted_at_the_new_one(client):
    path = make_recovery_link(gather())
    assert 'href="/recover/"' in client.get("/").text
    assert client.post("/recover/", {"link": f" http://old.example:8000{path}. "}).url == path


def test_something_else_pasted_for_a_recovery_link_is_refused_and_kept(client):
    page = client.post("/recover/", {"link": "http://old.example/join/abc"}).text
    assert "This is not a recovery link" in page
    assert 'value="http://old.example/join/abc"' in page


def test_opening_a_recovery_link_changes_nothing(client):
    party = gather()
    assert "Move my seat here" in client.get(make_recovery_link(party)).text
    assert fresh(party.gwen).user == party.gwen.user


def test_a_gm_who_joined_as_a_player_by_mistake_ends_with_one_seat(client):
    party = gather()
    link = make_recovery_link(party)
    client.post(party.invitation, {"name": "Gwen again"})
    client.post(link)
    assert user_in(client).seats.get() == party.gwen
    assert party.names() == ["Gwen", "Alice", "Bruno"]


def test_a_recovery_link_dies_when_replaced_or_when_its_gm_is_unmade(client):
    party = gather()
    old = make_recovery_link(party)
    seating.set_gm(by=party.gwen, seat_id=party.alice.id, is_gm=True)
    alices = f"/recover/{links.renew_recovery(seat=party.alice)}"
    make_recovery_link(party)
    for is_gm in (False, True):
        seating.set_gm(by=party.gwen, seat_id=party.alice.id, is_gm=is_gm)
    for link in (old, alices):
        assert "palantir recovery-link" in client.post(link).text
    assert user_in(client).is_anonymous


def test_the_host_finds_a_campaign_and_prints_its_gm_a_link(client):
    party, _ = gather("L’Épée\x1b[2J"), gather("Elsewhere")
    listed = host_runs("epee")
    assert party.gwen.id in listed
    assert "Elsewhere" not in listed
    assert "\x1b" not in listed

    printed = host_runs(party.gwen.id, "--address", "https://table.example/")
    assert "https://table.example/recover/" in printed
    client.post(recovery_path(printed))
    assert fresh(party.gwen).user == user_in(client)
    with pytest.raises(CommandError):
        host_runs(party.alice.id)
