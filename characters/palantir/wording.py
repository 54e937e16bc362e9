"""The words of hero creation."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from characters.games import Line
from palantir.rules.palantir.creation.draft import STORY_LINES, Stage
from palantir.rules.palantir.creation.flaws import Flaw
from palantir.rules.palantir.creation.origins import BOOK_ROWS
from palantir.rules.palantir.creation.story import STORY_TABLES
from palantir.rules.palantir.terms import Attribute
from palantir.wording.wording import local

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Heading(NamedTuple):
    picture: str
    title: "StrOrPromise"
    hint: "StrOrPromise"


HEADINGS = {
    Stage.PEOPLE: Heading("users", _("People"), _("Each people comes with one small gift.")),
    Stage.BACKGROUNDS: Heading(
        "scroll-text",
        _("Backgrounds"),
        _("Take two. Each gives an advantage on the rolls that it fits."),
    ),
    Stage.TRAITS: Heading(
        "venetian-mask",
        _("Traits and desires"),
        _("They guide how you play, change no roll, and can wait."),
    ),
    Stage.ATTRIBUTES: Heading(
        "biceps-flexed", _("Attributes"), _("Spend 6 points. Endurance, load and bravery follow.")
    ),
    Stage.TALENTS: Heading("star", _("Talents"), _("Take any two. Bravery pays for their boosts.")),
    Stage.ARC: Heading(
        "map", _("Arc and bonds"), _("The whole table will read these. They can wait.")
    ),
    Stage.EQUIPMENT: Heading(
        "backpack", _("Equipment"), _("What you do not spend stays in your purse.")
    ),
    Stage.NAME: Heading("user", _("Name"), _("One last look, and your hero is ready.")),
}

ATTRIBUTE_USES = {
    Attribute.STRENGTH: _("Strike, parry, heave"),
    Attribute.DEXTERITY: _("Shoot, dodge, sneak"),
    Attribute.CONSTITUTION: _("Endure, carry, survive"),
    Attribute.MIND: _("Notice, recall, work out"),
    Attribute.CHARISMA: _("Charm, bargain, lead"),
}

STORY_LABELS = {
    "trait": _("A trait that fits"),
    "foreign_trait": _("A trait that does not fit"),
    "desire": _("A driving desire"),
    "foreign_desire": _("A desire that is foreign"),
    "personality": _("Personality"),
    "goal": _("Public goal"),
    "arc": _("Story arc"),
}
LINES = {
    key: Line(label, BOOK_ROWS[STORY_TABLES[key]], brief=key in STORY_LINES[Stage.TRAITS])
    for key, label in STORY_LABELS.items()
}

FLAWS = {
    "contradiction": _("This cannot both fit and not fit. Choose another."),
    "no_background": _("Choose a background, or roll one."),
    "no_people": _("Choose a people, or roll one."),
    "overspent": _("This costs {amount} c more than the purse holds."),
    "points": _("Spend exactly {due} points. So far: {spent}."),
    "same_background": _("Choose two different backgrounds."),
    "score_too_high": _("No attribute starts above {most}."),
    "talents": _("Choose exactly {due} talents. So far: {chosen}."),
    "too_many_items": _("Nobody can hold more than {most} items."),
    "unnamed": _("Type a name."),
    # Advice
    "no_arrows": _("A bow shoots nothing without arrows."),
    "no_rations": _("With no rations, hunger comes at the end of the first day."),
    "no_stones": _("A sling shoots nothing without stones."),
    "overloaded": _("A load of {load} is over the limit of {capacity}, which exhausts a hero."),
    # From paper
    "paper_coins": _(
        "There are coins in their box and in the list. The sheet will show {amount} c."
    ),
    "paper_endurance": _("Endurance stops at its maximum. The sheet will show {shown}."),
    "paper_level_due": _("That is enough XP for another level. The sheet will offer it."),
    "paper_no_room": _("{name}: there is no free hand or place for it, so it goes in the bag."),
    "paper_peak": _(
        "Attributes start at {most} at most, and level {level} does not raise them so far."
    ),
    "paper_points": _("At level {level}, attributes add up to {due}. These add up to {spent}."),
    "paper_talents": _("At level {level}, a hero has {due} talents. This one has {chosen}."),
    "paper_unconscious": _("With no endurance left, this hero arrives unconscious, and stable."),
    "paper_xp": _("Level {level} takes {due} XP."),
}


def worded(flaw: Flaw) -> str:
    details = flaw.details | {"name": local(flaw.details.get("name", ""))}
    return str(FLAWS[flaw.reason]).format(**details)
