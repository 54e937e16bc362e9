import io
import json
import os
from datetime import date
from unittest.mock import Mock
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from characters.models import Portrait
from palantir.campaigns.models import Campaign
from palantir.hosting import archive, backups, chores
from palantir.hosting.database import is_behind, own_connection
from palantir.hosting.problem import HostingError
from tests.campaigns.cast import gather
from tests.play.cast import Evening

MONDAY, TUESDAY = date(2026, 1, 5), date(2026, 1, 6)


@pytest.fixture
def saved(data, tmp_path):
    gather("Épée\t& \\N\n<b>")
    backups.backup(file=str(file := tmp_path / "saved.zip"), overwrite=False)
    return file


def restore(file, *, overwrite=True, key=""):
    os.environ["PALANTIR_SECRET_KEY"] = key
    backups.restore(file=str(file), overwrite=overwrite)


def campaigns():
    return sorted(Campaign.objects.values_list("name", flat=True))


def kept(data):
    return [file.stem.split("-", 4)[4] for file in sorted(data.glob("backups/*"))]


def rewrite(file, change):
    with ZipFile(file) as before:
        members = {name: before.read(name) for name in before.namelist()}
    manifest = json.loads(members.pop(archive.MANIFEST))
    change(manifest, members)
    with ZipFile(file, "w") as after:
        for name, content in (members | {archive.MANIFEST: json.dumps(manifest)}).items():
            after.writestr(name, content)


def test_everything_comes_back_and_play_goes_on(data, tmp_path, settings):
    table, picture = Evening(), bytes(range(256))
    table.start("wolf")
    table.tap(table.alice, "adjust", hero=table.ana, value="endurance", change="-3")
    Portrait.objects.create(character_id=table.ana, version="1", picture=picture, avatar=b"")
    state, file = table.state, tmp_path / "saved.zip"
    backups.backup(file=str(file), overwrite=False)
    gather("Later")

    restore(file)

    assert (table.state, campaigns()) == (state, ["The Ford"])
    assert Portrait.objects.get().picture == picture
    assert (data / "secret-key").read_text().strip() == settings.SECRET_KEY
    assert file.stat().st_mode & 0o077 == 0
    assert kept(data) == ["before-restore"]
    table.tap(table.alice, "undo", entry=table.last)
    assert table.hero(table.ana).endurance == 16


def test_an_upgrade_is_backed_up_first_and_that_backup_restores_into_the_new_version(data):
    gather("Épée\t& \\N\n<b>")
    backups.back_up_before_migrating(data)
    assert kept(data) == []

    call_command("migrate", "sessions", "zero", verbosity=0)
    backups.back_up_before_migrating(data)
    assert kept(data) == ["before-upgrade"]
    gather("Later")

    restore(*data.glob("backups/*"))
    assert campaigns() == ["Épée\t& \\N\n<b>"]
    assert not is_behind()


def test_nothing_is_overwritten_unasked(saved):
    with pytest.raises(HostingError, match="already exists"):
        backups.backup(file=str(saved), overwrite=False)
    with pytest.raises(HostingError, match="add --overwrite"):
        restore(saved, overwrite=False)
    with pytest.raises(HostingError, match="every guest would be signed out"):
        restore(saved, key="another key")
    with pytest.raises(HostingError, match=r"Cannot write .*No such file"):
        backups.backup(file=str(saved.parent / "nowhere/saved.zip"), overwrite=False)


def test_an_empty_database_is_taken_for_a_mistake(data):
    with pytest.raises(HostingError, match="is empty"):
        backups.backup(file=str(data / "saved.zip"), overwrite=False)


def test_a_bad_file_gets_a_clear_line_and_changes_nothing(saved):
    whole, seats = saved.read_bytes(), "tables/campaigns_seat.tsv"
    rotten = bytearray(whole)
    rotten[whole.index(seats.encode()) + 80] ^= 0xFF
    with ZipFile(foreign := io.BytesIO(), "w") as other:
        other.writestr("backup.json", '{"format": "photos", "version": 1}')
    gather("Later")
    before = campaigns()

    for content, change, line in [
        (b"", None, "not a Compagnon backup"),
        (whole[:-100], None, "not a Compagnon backup, or is damaged"),
        (foreign.getvalue(), None, "not a Compagnon backup"),
        (rotten, None, "is damaged. Try another"),
        (whole, lambda _, members: members.pop(seats), "is damaged. Try another"),
        (whole, lambda manifest, _: manifest.pop("tables"), "is damaged. Try another"),
        (whole, lambda manifest, _: manifest.update(version=2), "newer Compagnon"),
        (whole, lambda m, _: m["migrations"].append(["combat", "9999_next"]), "newer Compagnon"),
        (whole, lambda _, m: m.update({"tables/accounts_user.tsv": ""}), "nothing was changed"),
    ]:
        saved.write_bytes(content)
        if change:
            rewrite(saved, change)
        with pytest.raises(HostingError, match=line):
            restore(saved)
        assert campaigns() == before


def test_the_last_ten_are_kept_and_idle_days_push_none_out(data):
    party = gather()
    (data / "backups").mkdir()
    (mine := data / "backups/mine.zip").touch()
    for day in range(12):
        Campaign.objects.filter(id=party.campaign.id).update(name=f"Day {day}")
        backups.keep_backup(data, f"day-{day}")
    backups.keep_backup(data, "idle")

    mine.unlink()
    assert kept(data) == [*(f"day-{day}" for day in range(2, 11)), "idle"]


@pytest.fixture
def tidy(monkeypatch):
    monkeypatch.setattr(chores, "call_command", command := Mock(wraps=call_command))
    return command


def test_chores_are_done_once_a_day(data, tidy):
    for day in (MONDAY, MONDAY, TUESDAY, TUESDAY):
        gather()
        chores.do_chores(data, day, back_up=True)

    assert (kept(data), tidy.call_count) == (["daily", "daily"], 2)


def test_chores_wait_for_another_server_and_a_failed_one_is_tried_again(data, tidy):
    gather()
    with own_connection() as other_server:
        other_server.execute("SELECT pg_advisory_lock(%s)", [chores.CHORES_LOCK])
        chores.do_chores(data, MONDAY, back_up=False)
        other_server.execute("SELECT pg_advisory_unlock_all()")
    assert not tidy.called

    tidy.side_effect = [OSError, None]
    with pytest.raises(OSError):
        chores.do_chores(data, MONDAY, back_up=False)
    chores.do_chores(data, MONDAY, back_up=False)

    assert (kept(data), tidy.call_count) == ([], 2)
