"""Heroes in the making: by steps, from the GM's tables, and from paper."""

import pytest

from characters.models import HeroStory
from palantir.campaigns.ids import new_id
from palantir.campaigns.tables import keeping
from palantir.rules.tables import editing
from tests.play.cast import Gathering, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return Gathering("piogre")


def post(table, route, *rest, **fields):
    return table.browser(table.alice).post(table.url(route, *rest), {"key": new_id(), **fields})


def newcomer(table):
    return list(table.state.heroes.values())[-1]


def test_the_gm_is_offered_the_editions_until_there_is_a_hero(table):
    assert "Core edition" in text_of(table.look(table.gwen))
    assert "Core edition" not in text_of(table.look(table.alice))
    post(table, "roll_hero")
    assert "Core edition" not in text_of(table.look(table.gwen))


def test_heroes_are_rolled_and_picked_from_the_gms_own_tables(table):
    lines = {"names": "Zed\nYva", "knowledge": "Engines", "pasts": "Pilot | | Helmet; Flare"}
    arrivals = [keeping.Arrival(editing.from_lines(lines[key], title=key), key) for key in lines]
    keeping.bring_in(by=table.gwen, arrivals=arrivals, key=new_id())

    post(table, "roll_hero")
    post(table, "roll_hero")
    assert {hero.name for hero in table.state.heroes.values()} == {"Zed", "Yva"}
    assert [item.name for item in newcomer(table).items] == ["Helmet", "Flare"]
    assert HeroStory.objects.first().lines == {"past": "Pilot"}

    assert "Engines" in text_of(post(table, "hero_step", "trait", kind="knowledge"))
    assert "Flare" in text_of(post(table, "hero_step", "name", past="Pilot"))
    assert "Flare" not in text_of(post(table, "hero_step", "name", past="A stowaway"))


def test_a_hero_is_copied_from_paper(table):
    sheet = {
        "name": "Ana",
        "level": 4,
        "body": 1,
        "endurance": 5,
        "instincts": ["swift"],
        "skill0": "combat",
        "skill0_words": "Pugilat",
        "skill0_number": 2,
        "skill2": "insight",
        "trait0": "hardy",
        "trait0_number": 2,
        "trait1": "resistant",
        "trait1_words": "feu",
        "items": "3 torches\r\n\r\nShield (+1)\nAmulette +2 esprit",
        "wounds": "A limp",
        "feats": "Splits anvils",
    }
    page = text_of(table.browser(table.alice).get(post(table, "paper_hero", **sheet, do="1").url))
    ana = newcomer(table)

    assert (ana.level, ana.body, ana.mind, ana.endurance, ana.max_endurance) == (4, 1, 2, 5, 8)
    assert [(each.name, each.count) for each in ana.items][:2] == [("torches", 3), ("Shield", 1)]
    assert (ana.body_defence, ana.mind_defence, ana.heroism) == (4, 5, 1)
    for words in ("Combat [unarmed] +2", "Insight +1", "Resistant [fire]", "A limp", "anvils"):
        assert words in page
    assert table.look(table.alice, "paper_hero").context["newcomer"].name == ""


def test_paper_lists_are_read_however_they_were_pasted(table):
    items = "\ufeff- Bouclier+1\r\n• 10 m de corde\n3. Torche x3\nAmulette\u00a0(+ 2 en Esprit)"
    post(table, "paper_hero", name="Ana", items=items, wounds="-1 en course\n", do="1")
    ana = newcomer(table)

    assert [(each.name, each.count, each.body, each.mind) for each in ana.items] == [
        ("Bouclier", 1, 1, 0),
        ("10 m de corde", 1, 0, 0),
        ("Torche", 3, 0, 0),
        ("Amulette", 1, 0, 2),
    ]
    assert [wound.name for wound in ana.wounds] == ["-1 en course"]


def test_paper_points_out_odd_numbers_and_keeps_what_it_refuses(table):
    sheet = {"name": "Ana", "body": 3, "mind": 3, "skill0": "craft", "heroism": "two"}
    assert "needs a domain" not in text_of(post(table, "paper_hero", **sheet))
    answer = post(table, "paper_hero", **sheet, items="x" * 101, do="1")

    assert set(answer.context["form"].errors) == {"skill0_words", "heroism", "items"}
    assert "Craft needs a domain." in text_of(answer)
    assert not table.state.heroes
    assert "Body and mind add up to 3" in text_of(table.look(table.alice, "paper_hero"))


def test_a_core_hero_is_made_in_three_steps_and_a_missing_domain_is_asked_for(table):
    table.tap(table.gwen, "set_edition", edition="core")

    def step(name, /, **fields):
        return post(table, "hero_step", name, do="next", **fields)

    assert step("skill", skill="craft").context["form"].errors == {"domain": ["Fill this in."]}
    assert step("skill", skill="craft", domain="Glass").url.endswith("/trait")
    assert step("trait", kind="hardy").status_code == 422
    assert step("instinct", instinct="swift").url.endswith("/trait")
    step("trait", kind="intrinsic", subject="Six fingers")
    page = text_of(table.browser(table.alice).get(step("name", name="Ana").url))
    assert "Craft [Glass] +1" in page
    assert "Six fingers" in page
