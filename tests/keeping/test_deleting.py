import json
from datetime import timedelta
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from bestiary.models import Creature
from characters.keeping.dossier import dossier_of
from characters.keeping.files import reading, writing
from characters.models import Character, HeroDraft, PrivateNotes
from characters.models.keeping import DeletedHero
from palantir.accounts.models import User
from palantir.campaigns import moving, seating
from palantir.campaigns.models import Campaign, Entry
from palantir.play.keeping import deleted
from palantir.play.tidying import tidy
from tests.campaigns.cast import PASSWORD, browser_of, fresh, gather, guest, member, user_in
from tests.characters.keeping.cast import alone, get, play, post, seated
from tests.keeping.cast import exported, furnished, lines_of, send
from tests.play.cast import text_of

pytestmark = pytest.mark.django_db


def ago(days):
    return timezone.now() - timedelta(days=days)


def waiting(user):
    return [thing.name for thing in deleted.of(user.pk)]


def bring_back(user, **fields):
    return browser_of(user).post(deleted.of(user.pk)[0].url, fields)


def test_a_deleted_campaign_comes_back_as_it_was():
    party = furnished()
    before = lines_of(exported(party.gwen))

    party.post(party.gwen, "delete_campaign")

    assert party.url("campaign") not in browser_of(party.alice.user).get("/").text
    assert "30 days left" in text_of(browser_of(party.gwen.user).get(reverse("deleted")))
    assert waiting(party.alice.user) == []
    assert bring_back(party.gwen.user).url == party.url("campaign")
    assert lines_of(exported(party.gwen)) == before
    assert browser_of(party.alice.user).get(party.url("campaign")).status_code == 200


@pytest.mark.parametrize("who", ["alice", "gwen"])
def test_a_deleted_hero_goes_back_to_their_player_whole(who):
    party = gather()
    hero = seated(party.alice)
    before = writing.write(dossier_of(hero))
    post(party.gwen.user, "delete_hero", hero)
    assert waiting(party.bruno.user) == []
    assert "Recently deleted" in text_of(browser_of(party.alice.user).get("/"))

    bring_back(getattr(party, who).user)

    assert writing.write(dossier_of(party.alice.characters.get())) == before
    assert waiting(party.alice.user) == []


def test_a_hero_made_alone_comes_back_too():
    user = guest()
    hero = alone(user)
    post(user, "delete_hero", hero)
    assert get(user, "sheet", hero).status_code == 404
    assert waiting(user) == ["Maëlis"]
    bring_back(user)
    assert get(user, "sheet", hero).status_code == 200


def test_what_waits_can_be_erased_at_once():
    party = furnished()
    bring_back(party.alice.user, erase="")
    assert not DeletedHero.objects.exists()
    party.post(party.gwen, "delete_campaign")
    bring_back(party.gwen.user, erase="")
    assert not Campaign.objects.exists()


@pytest.mark.parametrize(("days", "left"), [(29, 1), (31, 0)])
def test_after_thirty_days_it_is_gone(days, left):
    party, other = furnished(), gather()
    Campaign.objects.filter(id=other.campaign.id).update(deleted_at=ago(days))
    DeletedHero.objects.update(deleted_at=ago(days))
    assert len(waiting(party.gwen.user)) == len(waiting(other.gwen.user)) == left
    tidy()
    assert DeletedHero.objects.count() == Campaign.objects.count() - 1 == left


def test_only_a_demo_left_alone_for_a_week_is_set_aside():
    def demo(name):
        return seating.open_campaign(user=guest(), name=name, gm_name="GM", kind="demo")

    stale, played, joined = map(demo, ["stale", "played", "joined"])
    seating.join(invited_to=joined.campaign, user=guest(), name="Friend")
    gather("real")
    Campaign.objects.update(created_at=ago(8))
    demo("new")
    play(played, "make_counter", theme="Sentries")

    assert tidy()["stale demos"] == 1
    assert waiting(stale.user) == ["stale"]
    bring_back(stale.user)
    assert tidy()["stale demos"] == 0


def test_only_guests_with_nothing_to_come_back_for_are_cleared():
    party, empty, drafting, account = furnished(), guest(), guest(), member()
    HeroDraft.objects.create(user=drafting, game="palantir")
    keeper = party.gwen.user
    moving.recover(seat=party.gwen, user=guest())  # the old guest still owns the creature
    User.objects.update(created_at=ago(2))
    newcomer, out = guest(), StringIO()

    call_command("tidy", stdout=out)

    assert "empty guests: 1" in out.getvalue()
    assert not User.objects.filter(pk=empty.pk).exists()
    assert all(map(fresh, [drafting, account, keeper, newcomer]))


def download(user):
    archive = ZipFile(BytesIO(b"".join(browser_of(user).get(reverse("download_data")))))
    return {name: archive.read(name) for name in archive.namelist()}


def test_a_player_downloads_what_is_theirs_and_none_of_the_gms_secrets():
    party = furnished()
    files = download(party.alice.user)
    heroes = [reading.read(reading.opened(v)) for k, v in files.items() if k.endswith("n.json")]

    assert [hero.notes for hero in heroes] == ["Alice’s secret", ""]
    assert json.loads(files["you.json"])["seats"][0]["name"] == "Alice"
    assert len(files) == 4
    assert b"Sentries" not in b"".join(files.values())


def test_a_gms_download_holds_their_campaign_and_creatures():
    party = furnished()
    files = download(party.gwen.user)
    assert party.creature.id.encode() in files["you.json"]
    assert send(next(v for k, v in files.items() if k.endswith(".compagnon"))).status_code == 302


def farewell(user, **fields):
    return browser_of(user).post(reverse("your_data"), {"sure": "on"} | fields)


def test_a_player_who_deletes_their_data_leaves_a_hero_and_no_name():
    party, user = furnished(), guest()
    moving.move(seat=party.alice, to=user)
    play(party.alice, "roll_dice", expression="2d6")
    alone(user)

    assert farewell(user).url == "/"

    assert not User.objects.filter(pk=user.pk).exists()
    assert list(Campaign.objects.all()) == [party.campaign]
    assert fresh(party.hero).seat is None
    assert not PrivateNotes.objects.exists() and not DeletedHero.objects.exists()
    assert "Alice" not in json.dumps(lines_of(exported(party.gwen)))
    assert browser_of(party.gwen.user).get(party.url("journal")).status_code == 200


def test_a_gm_cannot_take_a_table_away_from_its_players_by_mistake():
    party = furnished()
    assert "you are their only GM" in text_of(farewell(party.gwen.user))
    assert fresh(party.gwen)

    party.post(party.gwen, "delete_campaign")
    farewell(party.gwen.user)
    for model in (Campaign, Character, Creature, Entry):
        assert not model.objects.exists()


def test_a_campaign_with_another_gm_outlives_its_founder_with_its_creatures():
    party = furnished()
    seating.set_gm(by=party.gwen, seat_id=party.alice.id, is_gm=True)
    farewell(party.gwen.user)
    tidy()
    page = browser_of(party.alice.user).get(party.url("encounter", party.encounter.id))
    assert party.names() == ["Alice", "Bruno"]
    assert party.creature.id in page.text


def test_deleting_an_account_takes_its_password_and_a_tick():
    user = member()
    assert "not your current password" in text_of(farewell(user, current="guess"))
    assert farewell(user, current=PASSWORD, sure="").status_code == 200
    assert farewell(user, current=PASSWORD).status_code == 302
    assert not User.objects.exists()


def printed_password(*words):
    out = StringIO()
    call_command("reset-password", *words, stdout=out)
    return out.getvalue().split()[1]


def test_the_host_resets_a_password_which_signs_everyone_out():
    thief, owner = browser_of(member("Éowyn")), Client()
    owner.post(reverse("sign_in"), {"username": "Éowyn", "password": printed_password("eowyn")})
    assert user_in(owner).username == "Éowyn"
    assert not user_in(thief).is_authenticated


def test_the_host_makes_an_account_only_when_they_say_so():
    with pytest.raises(CommandError, match="No account"):
        printed_password("gwen")
    password = printed_password("gwen", "--new")
    with pytest.raises(CommandError, match="already has"):
        printed_password("Gwen", "--new")
    assert User.objects.get().check_password(password)
