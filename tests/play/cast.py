"""A campaign in the database, played over HTTP as its screens would.

table = Evening()
table.tap(table.alice, "adjust", hero=table.ana, value="endurance", change="-3")
assert table.hero(table.ana).endurance == 13
"""

from dataclasses import replace
from html import unescape

from django.urls import reverse
from django.utils.html import strip_tags
from pydantic_core import to_jsonable_python

from characters.creation.services import add_hero
from palantir.campaigns import acts, screens
from palantir.campaigns.ids import new_id
from palantir.rules.step import Command
from tests.campaigns.cast import browser_of, gather
from tests.rules.palantir.cast import group, hero


def text_of(response):
    return " ".join(unescape(strip_tags(response.content.decode())).split())


class Gathering:
    """Gwen is the GM of any game, for Alice and Bruno."""

    def __init__(self, game):
        party = gather(game=game)
        self.campaign = party.campaign
        self.gwen, self.alice, self.bruno = party.gwen, party.alice, party.bruno
        self._browsers = {}

    def add(self, seat, newcomer, **fields):
        """Seat a hero of the game's rules, and give their id."""
        return add_hero(seat=seat, key=new_id(), hero=replace(newcomer, **fields)).id

    @property
    def state(self):
        return screens.state_of(self.campaign)

    def hero(self, id_):
        return self.state.heroes[id_]

    def item(self, hero_id, name):
        return next(i for i in self.hero(hero_id).items if name in (i.name, *_words(i.name)))

    @property
    def turn(self):
        return self.state.fight.tracker.turn

    @property
    def last(self):
        """The ref of the latest entry that stands."""
        entries = self.campaign.entries.filter(undone_by=None).exclude(events=[])
        return entries.latest("id").ref

    def url(self, route="campaign", *rest):
        return reverse(route, args=[self.campaign.id, *rest])

    def browser(self, seat):
        if seat.id not in self._browsers:
            self._browsers[seat.id] = browser_of(seat.user)
        return self._browsers[seat.id]

    def look(self, seat, route="campaign", *rest, **query):
        return self.browser(seat).get(self.url(route, *rest), query)

    def send(self, seat, command, /, key=None, **args):
        fields = {"do": command, "key": key or new_id(), **args}
        return self.browser(seat).post(self.url("fight"), fields, headers={"HX-Request": "true"})

    def tap(self, seat, command, /, **args):
        response = self.send(seat, command, **args)
        assert response.status_code == 200, text_of(response)
        return response

    def refusal(self, seat, command, /, **args):
        """What the seat is told. Nothing may have changed."""
        before, entries = self.state, self.campaign.entries.count()
        response = self.send(seat, command, **args)
        assert response.status_code == 422
        assert (self.state, self.campaign.entries.count()) == (before, entries)
        return text_of(response)

    def muster(self, command, *groups, **args):
        """`start_fight` or `reinforce`, with groups. Gives the creatures' ids."""
        order = Command(command, {"groups": to_jsonable_python(groups), **args})
        return list(acts.perform(seat=self.gwen, key=new_id(), order=order).state.fight.foes)

    def start(self, *groups, **args):
        return self.muster("start_fight", *groups, heroes=list(self.state.heroes), **args)


class Evening(Gathering):
    """Palantír. Alice plays Ana, with sword and shield, and Bruno plays Bo, with a bow."""

    def __init__(self):
        super().__init__("palantir")
        scores = {"dexterity": 1, "constitution": 2, "mind": 1}
        self.ana = self.add(self.alice, hero("Ana", "sword", "shield", strength=2, **scores))
        self.bo = self.add(self.bruno, hero("Bo", "bow", "arrows", dexterity=2, mind=2, charisma=2))

    def muster(self, command, *groups, **args):
        """A group may be just a creature's key."""
        groups = [group(each) if isinstance(each, str) else each for each in groups]
        return super().muster(command, *groups, **args)


def _words(name):
    return name.values() if isinstance(name, dict) else ()
