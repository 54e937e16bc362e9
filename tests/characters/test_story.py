from dataclasses import dataclass

import pytest

from characters.creation.services import roll_hero
from characters.models import Character, HeroStory, PrivateNotes
from characters.story.parts import StoryPage
from palantir.campaigns.acts import perform
from palantir.campaigns.models import Entry
from palantir.campaigns.screens import state_of
from palantir.rules.palantir.book import CAREERS, PEOPLES
from palantir.rules.step import Command
from tests.campaigns.cast import Party, browser_of, fresh, gather, guest

pytestmark = pytest.mark.django_db


@dataclass
class Table:
    """Alice's hero, and the story page of it that anyone may have open."""

    party: Party
    character: Character

    @property
    def hero(self):
        return state_of(self.party.campaign).heroes[self.character.id]

    def page(self, seat):
        return browser_of(seat.user).get(self.party.url("story", self.character.id)).text

    def version(self, part):
        return StoryPage(self.party.alice, fresh(self.character)).part(part).version

    def write(self, part, *, by=None, version=None, **fields):
        fields |= {"part": part, "version": version or self.version(part)}
        return self.party.post(by or self.party.alice, "story", self.character.id, **fields)


@pytest.fixture
def table():
    party = gather()
    return Table(party, roll_hero(seat=party.alice, key="for-alice"))


def test_everyone_reads_the_story_and_only_its_owners_the_notes(table):
    party = table.party
    table.write("line-goal", text="Find the ford")
    table.write("notes", text="I am the traitor")
    lend = Command("lend_hero", {"hero": table.character.id, "seat": party.bruno.id})
    perform(seat=party.alice, key="lend-to-bruno", order=lend)
    for seat in (party.alice, party.gwen, party.bruno):
        assert "Find the ford" in table.page(seat)
        assert ("traitor" in table.page(seat)) == (seat != party.bruno)


def test_others_cannot_write_or_learn_the_notes_from_a_conflict(table):
    assert table.write("notes", by=table.party.bruno, text="x").status_code == 404
    url = table.party.url("story", table.character.id)
    assert browser_of(guest()).get(url).status_code == 404


def test_lost_edit_notes_from_an_old_tab_leave_endurance_alone(table):
    opened_earlier = table.version("notes")
    fall = Command("adjust", {"hero": table.character.id, "value": "endurance", "change": "0"})
    perform(seat=table.party.gwen, key="down-to-zero", order=fall)
    table.write("notes", version=opened_earlier, text="Still here")
    assert (table.hero.endurance, PrivateNotes.objects.get().text) == (0, "Still here")


def test_lost_edit_two_writers_of_one_text_are_shown_both(table):
    opened_earlier = table.version("notes")
    table.write("notes", by=table.party.gwen, text="From the GM")
    answer = table.write("notes", version=opened_earlier, text="From Alice")
    assert answer.status_code == 409
    assert "From the GM" in answer.text
    assert "From Alice</textarea>" in answer.text
    assert PrivateNotes.objects.get().text == "From the GM"


def test_a_retry_is_no_conflict_and_happens_once(table):
    version, entries = table.version("name"), Entry.objects.count()
    answers = [table.write("name", version=version, text="Éowyn") for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 200]
    assert Entry.objects.count() == entries + 1


def test_escaped_twice(table):
    for part in ("name", "line-goal", "notes") * 3:
        table.write(part, text="Épée & bouclier <b>")
    goal = HeroStory.objects.get().lines["goal"]
    assert fresh(table.character).name == goal == "Épée & bouclier <b>"
    for seat in (table.party.alice, table.party.bruno):
        assert "Épée &amp; bouclier &lt;b&gt;" in table.page(seat)
        assert "bouclier <b>" not in table.page(seat)
        assert "&amp;amp;" not in table.page(seat)


def test_origins_change_one_at_a_time(table):
    second, items = table.hero.backgrounds[1], table.hero.items
    table.write("people", people="valyrian")
    table.write("past-0", past0="archivist")
    assert table.hero.people == PEOPLES["valyrian"]
    assert (table.hero.backgrounds, table.hero.items) == ((CAREERS["archivist"], second), items)


def test_a_bond_shows_on_both_pages_until_it_is_emptied(table):
    borin = Table(table.party, roll_hero(seat=table.party.bruno, key="for-bruno"))
    table.write(f"bond-{borin.character.id}", text="Owes me a horse")
    assert "Owes me a horse" in borin.page(table.party.bruno)
    table.write(f"bond-{borin.character.id}", text="")
    assert not table.character.bonds.exists()


def test_a_hero_with_no_story_yet_gets_one(table):
    HeroStory.objects.all().delete()
    table.write("line-desire", text="Gloire")
    assert HeroStory.objects.get().lines["desire"]["en"] == "Glory"


def test_a_trait_cannot_both_fit_and_not_fit(table):
    table.write("line-trait", text="Odd")
    assert table.write("line-foreign_trait", text="odd").status_code == 422


@pytest.mark.parametrize(
    ("part", "fields"),
    [
        ("name", {"text": " "}),
        ("notes", {"text": "a" * 50_001}),
        ("line-arc", {"text": "a\0"}),
        ("people", {"people": "own"}),
        ("past-0", {"past0": ""}),
    ],
)
def test_bad_input_gets_a_message_and_changes_nothing(table, part, fields):
    before = table.version(part)
    answer = table.write(part, **fields)
    assert answer.status_code == 422
    assert "errorlist" in answer.text
    assert table.version(part) == before


@pytest.mark.parametrize("part", ["", "line-character_id", "past-7", "bond-nobody"])
def test_an_unknown_part_is_not_found(table, part):
    assert table.write(part, version="0", text="x").status_code == 404
