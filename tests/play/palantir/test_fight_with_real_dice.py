"""A table where the app rolls nothing."""

import re

import pytest

from palantir.campaigns import acts, real_dice
from palantir.rules.dice import Die
from palantir.rules.palantir.prompts import Defence, HeldRoll, Offer
from tests.play.cast import Evening, text_of
from tests.rules.palantir.cast import Script, hero

pytestmark = pytest.mark.django_db


class Thrower(Evening):
    def throw(self, seat, command, dice="", /, **args):
        """Tap, then give each handful that the seat's screen asks for."""
        script, page = Script(dice), self.tap(seat, command, **args)
        while asked := next(iter(real_dice.waiting_for(seat)), None):
            assert "Roll, and tap what you got" in text_of(page)
            faces = script.roll([Die(**die) for die in asked.wanted], asked.who)
            fields = dict.fromkeys(re.findall(r'name="(die_\d+)"', page.content.decode()))
            given = dict(zip(fields, faces, strict=True))
            page = self.tap(seat, "give_dice", prompt=asked.id, **given)
        assert not script.handfuls

    def hand(self, seat, to, dice=""):
        self.throw(seat, "hand_over", dice, turn=self.turn, to=to)

    def first(self, kind):
        return self.state.waiting_on(kind)[0].id


def test_every_die_of_a_fight_can_be_a_real_one(monkeypatch):
    monkeypatch.setattr(acts, "SYSTEM_DICE", Script(""))
    table = Thrower()
    gwen, alice, bruno, ana, bo = table.gwen, table.alice, table.bruno, table.ana, table.bo
    cy = table.add(alice, hero("Cy", "axe", talents=("precise_strike",)))
    for seat in (gwen, alice, bruno):
        table.tap(seat, "prefer_dice", real=1)
    troll, dragon = table.start("troll", "dragon", surprise=True)
    surprise = "fate 11, bravery 3; fate 11, bravery 3 3; fate 11"
    table.throw(gwen, "roll_for_everyone", surprise)
    table.throw(gwen, "add_ongoing_damage", who=troll, damage_type="fire", sides=4)

    table.hand(bruno, bo)
    shot = {"hero": bo, "target": troll, "weapon": table.item(bo, "Bow").id, "turn": table.turn}
    table.throw(bruno, "attack", "fate 9, bravery 3 3; damage 4; usage 1", **shot)
    table.hand(bruno, cy)
    blow = {"hero": cy, "target": troll, "weapon": table.item(cy, "Axe").id, "turn": table.turn}
    table.throw(alice, "attack", "fate 12", **blow)
    table.throw(alice, "accept_roll", "damage 2", prompt=table.first(HeldRoll))
    table.throw(alice, "take_offer", "damage 5", prompt=table.first(Offer), power="precise_strike")
    table.hand(alice, troll, "damage 3")
    assert table.state.fight.foes[troll].endurance == 25 - 4 - 8 - 5 - 3

    table.throw(gwen, "creature_attack", foe=troll, target=bo, turn=table.turn)
    fumble = "fate 1, bravery 1 1; fate 11"
    table.throw(bruno, "defend", fumble, prompt=table.first(Defence), way="dodge")
    table.hand(gwen, dragon)
    breath = {"foe": dragon, "ability": "breath", "targets": bo, "turn": table.turn}
    table.throw(gwen, "breathe", "damage 1 2 3", **breath)
    miss = "fate 2, bravery 1 1; countdown 2"
    table.throw(bruno, "defend", miss, prompt=table.first(Defence), way="dodge")
    table.throw(gwen, "decide_fate", "last_hope 12", hero=bo, choice="last_hope")

    table.hand(gwen, ana)
    aid = {"hero": ana, "patient": bo, "attribute": "mind", "turn": table.turn}
    table.throw(alice, "give_first_aid", "fate 11, bravery 3; healing 5", **aid)
    assert (table.hero(bo).endurance, table.hero(bo).scars) == (5, 1)


def test_each_handful_is_asked_for_under_the_roll_that_it_belongs_to():
    table = Thrower()
    (wolf,) = table.start("wolf")
    table.hand(table.alice, table.ana)
    blow = {"hero": table.ana, "target": wolf, "weapon": table.item(table.ana, "Sword").id}
    first = text_of(table.tap(table.alice, "attack", turn=table.turn, own_dice=1, **blow))
    assert "Ana attacks Wolf (Sword). STR · needs 14 Roll, and tap" in first
    assert "Your turn" not in first

    (asked,) = real_dice.waiting_for(table.alice)
    second = table.tap(table.alice, "give_dice", prompt=asked.id, die_0=9, die_1=4, die_2=3)
    assert "Ana attacks Wolf (Sword). 9 16 against 14 Success Roll, and tap" in text_of(second)


def test_a_critical_hit_is_shown_above_its_damage_die():
    table = Thrower()
    (wolf,) = table.start("wolf")
    table.tap(table.alice, "prefer_dice", real=1)
    table.hand(table.alice, table.ana)
    blow = {"hero": table.ana, "target": wolf, "weapon": table.item(table.ana, "Sword").id}
    table.throw(table.alice, "attack", "fate 12, bravery 1 1", turn=table.turn, **blow)
    page = table.tap(table.alice, "accept_roll", prompt=table.first(HeldRoll))
    assert "14 against 14 Critical success Roll, and tap" in text_of(page)
