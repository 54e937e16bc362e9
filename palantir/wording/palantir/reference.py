"""Palantír in a few sentences a rule, for /rules."""

from typing import TYPE_CHECKING

from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from palantir.rules.palantir.book import PEOPLES, TALENTS
from palantir.rules.palantir.effects import Power
from palantir.wording.palantir.glossary import GLOSSARY
from palantir.wording.palantir.terms import TERMS, term
from palantir.wording.reference import Link, Topic
from palantir.wording.wording import local

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ROLLING = _("Rolling")
HERO = _("The hero")
CONDITIONS = _("Conditions")
FIGHTING = _("Fighting")
HARM = _("Harm and rest")
EXTENSIONS = _("Extensions")


def _term(key: str, chapter: "StrOrPromise", also: str = "") -> Topic:
    return Topic(key, chapter, TERMS[key], GLOSSARY[key], also=also)


def _power(power: Power) -> str:
    price = gettext("For %(cost)s bravery:") % {"cost": power.cost} if power.cost else ""
    limit = f"({term('per_' + power.once_per)})" if power.once_per else ""
    return " ".join(filter(None, (price, local(power.text), limit)))


def _powers(*powers: Power | None) -> str:
    return "\n".join(_power(power) for power in powers if power)


# Said when a page is rendered, in its reader's language.
_named, _told = lazy(local, str), lazy(_powers, str)

TOPICS = (
    Topic(
        "roll",
        ROLLING,
        _("Attribute roll"),
        _(
            "Roll a d12, the fate die, and add a d6, a bravery die, for each point of the "
            "attribute. You succeed if the total reaches the threshold."
        ),
        also="test FOR DEX CON ESP CHA STR MND",
        see=Link("odds", _("Odds")),
    ),
    Topic(
        "threshold",
        ROLLING,
        TERMS["threshold"],
        _(
            "10, plus twice the attribute. The GM may name another for one roll: 14 for something"
            " notable, 16 for something hard, 18 for a feat."
        ),
        ruling=_("With 2 in an attribute, 16 is reached about 34 times in 100. The book says 39."),
        also="SR difficulty difficulté",
    ),
    Topic(
        "critical",
        ROLLING,
        _("Criticals"),
        _("A 12 on the fate die always succeeds, and a 1 always fails, whatever the total."),
        also="crit fumble",
    ),
    Topic(
        "advantage",
        ROLLING,
        _("Advantage and disadvantage"),
        _(
            "Roll two fate dice, and keep the better with an advantage, the worse with a "
            "disadvantage. They cancel one for one, and never give a third die. A companion’s "
            "help is an advantage, and so is a background or a gift that fits."
        ),
    ),
    Topic(
        "sixes",
        ROLLING,
        _("Sixes"),
        _(
            "Each 6 on a bravery die lets you give 1 bravery to a companion, even on a failure. "
            "Never to yourself."
        ),
        also="6",
    ),
    Topic(
        "force_fate",
        ROLLING,
        TERMS["force_fate"],
        _(
            "After seeing the dice, pay 1 bravery to add a d6. Once between two long rests, and "
            "never on a 1."
        ),
    ),
    Topic(
        "usage_die",
        ROLLING,
        _("Usage die"),
        _(
            "It stands for a supply. Roll it at each use: a 1 or a 2 shrinks it, from Δ12 to Δ10,"
            " Δ8, Δ6, Δ4 and then nothing."
        ),
        also="delta Δ ammunition munitions arrows flèches torches",
    ),
    Topic(
        "luck",
        ROLLING,
        _("Luck roll"),
        _("For 4-in-6, roll a d6: 4 or less is lucky. Any numbers will do, in the dice tray."),
    ),
    Topic(
        "creation",
        HERO,
        _("Making a hero"),
        _(
            "Choose a people, two backgrounds and two talents. Share 6 points among the five "
            "attributes, 2 at most in each. Start with 1 bravery, and go shopping."
        ),
        ruling=_("The book names no starting purse. It is 200 c here, unless the GM changes it."),
        also="PJ PC character personnage",
    ),
    _term("endurance", HERO, also="END HP PV"),
    _term("bravery", HERO, also="PB"),
    _term("armour", HERO, also="armor"),
    _term("load", HERO, also="encumbrance encombrement"),
    Topic(
        "equipment",
        HERO,
        _("Equipment"),
        _(
            "A hero has two hands, and wears one piece of each kind of armour, or two of plate. "
            "Coins weigh nothing, and what a mount carries is not on the hero’s back. Things sell"
            " for half their price."
        ),
    ),
    Topic(
        "xp",
        HERO,
        _("XP and levels"),
        _(
            "Each critical failure earns 1 XP. Levels 2 to 6 come at 5, 12, 22, 35 and 50 XP, "
            "each with 1 more attribute point. Levels 2, 4 and 6 add an action point, and all but"
            " level 4 add a talent."
        ),
        ruling=_("One line of the book gives XP for any failure. The GM can switch that on."),
        also="experience expérience",
    ),
    _term("disfavour", CONDITIONS, also="disfavored malus"),
    _term("wounded", CONDITIONS),
    _term("exhausted", CONDITIONS),
    _term("hungry", CONDITIONS),
    _term("poisoned", CONDITIONS),
    _term("pessimistic", CONDITIONS),
    _term("unconscious", CONDITIONS),
    Topic(
        "initiative",
        FIGHTING,
        _("Free initiative"),
        _(
            "The heroes open, unless they all fail a Mind roll against surprise. Whoever ends a "
            "turn names the next, friend or foe, among those yet to act. The last one names who "
            "opens the next round."
        ),
    ),
    Topic(
        "action_points",
        FIGHTING,
        TERMS["action_points"],
        _(
            "Attacking, pushing, holding, intimidating, stabilising and first aid each cost 1. A "
            "hero has 1 a turn at first, 2 from level 2, 3 from level 4 and 4 at level 6."
        ),
        ruling=_("The book’s glossary says two for everyone. Its table of levels is followed."),
        also="AP PA",
    ),
    Topic(
        "attack",
        FIGHTING,
        _("Attacking"),
        _(
            "Roll Strength in melee, and Dexterity to shoot. A weapon deals 1d6, and a fist 1d4. "
            "A critical deals the most that the weapon can, one more of its dice, and a wound."
        ),
        also="damage dégâts",
    ),
    Topic(
        "power_attack",
        FIGHTING,
        _("Power attack"),
        _("Twice the weapon’s dice, and then the weapon breaks. A miss breaks nothing."),
        ruling=_("Choose it with the attack. After a critical you are asked, before the damage."),
    ),
    Topic(
        "defence",
        FIGHTING,
        _("Defending"),
        _(
            "Creatures never roll. Their target parries with Strength and something in hand, or "
            "dodges with Dexterity. A failure costs the damage less armour. On a critical failure"
            " armour is ignored, and a wound roll follows."
        ),
        also="defense parry parade dodge esquive",
    ),
    Topic(
        "shield",
        FIGHTING,
        TERMS["shield"],
        _("It gives an advantage when you parry with it, and breaks on a critical failure."),
    ),
    Topic(
        "creatures",
        FIGHTING,
        _("Creatures"),
        _(
            "One dies at 0 endurance, or with as many wounds as its level. If it is vulnerable, "
            "damage is rolled twice and the higher counts. If it is resistant, the lower."
        ),
        also="monster monstre",
    ),
    Topic(
        "morale",
        FIGHTING,
        _("Morale"),
        _(
            "Under 3 endurance, or with half of its side down, a creature that can break may flee"
            " or yield. So may one that meets magic it never expected. The GM decides."
        ),
        ruling=_("The book names only humans. Goblins can break here too."),
    ),
    Topic(
        "ongoing",
        FIGHTING,
        _("Ongoing damage"),
        _(
            "Fire or acid is a usage die, rolled as its victim’s turn begins. Its face is lost, "
            "whatever the armour."
        ),
        ruling=_(
            "It lasts until the die is empty or doused. The book stops it when the die first "
            "shrinks."
        ),
    ),
    Topic(
        "distances",
        FIGHTING,
        _("Distances"),
        _(
            "Contact is under 2 m, near within 10 m, distant within 20 m, and far beyond. There "
            "is no map: the table judges."
        ),
        ruling=_("Distant is 10 squares of 2 m. The book misprints 20."),
        also="range portée",
    ),
    Topic(
        "wound_roll",
        HARM,
        _("Wound roll"),
        _(
            "Roll Constitution. A critical success halves the loss, a success takes it all, and a"
            " failure also wounds. Against a mild peril you have an advantage, and against a dire"
            " one a disadvantage."
        ),
    ),
    Topic(
        "dying",
        HARM,
        TERMS["dying"],
        _(
            "A hero who falls has 1d4 rounds. A companion stabilises them for 1 action point, "
            "with no roll. If time runs out, or anyone attacks them, they roll their last hope."
        ),
        also="stabilize death mort",
    ),
    Topic(
        "last_hope",
        HARM,
        _("Last hope"),
        _(
            "On a d12: 1 is death, 2 or 3 costs an attribute point, 4 or 5 an item, 6 to 11 "
            "exhausts until a long rest, and 12 leaves a scar. A survivor is stable, and still "
            "unconscious."
        ),
    ),
    Topic(
        "first_aid",
        HARM,
        _("First aid"),
        _(
            "Roll Mind or Dexterity to rid a companion of their wound and give back 1d6 "
            "endurance. It also wakes a stable one. Between two long rests, each hero tries once "
            "and is tended once."
        ),
        also="heal soigner",
    ),
    Topic(
        "short_rest",
        HARM,
        TERMS["short_rest"],
        _("Once a day, regain 1d6 + Constitution. Not while wounded, hungry or poisoned."),
    ),
    Topic(
        "long_rest",
        HARM,
        TERMS["long_rest"],
        _(
            "Once a day, somewhere safe, regain all your endurance: only 1d6 + Constitution while"
            " wounded, hungry or poisoned. No rest cures a wound or poison."
        ),
        also="sleep dormir",
    ),
    Topic(
        "long_action",
        HARM,
        _("Long actions"),
        _("The GM says how many days a piece of work takes. Each bravery spent on it saves one."),
    ),
    Topic(
        "hope",
        EXTENSIONS,
        _("Hope and torment"),
        _(
            "Hope is a usage die, Δ10 at first, rolled in the face of terror or after a misdeed. "
            "When it runs out the hero is tormented: 1, 2 and 3 on bravery dice count for "
            "nothing. A crisis ends that, and hope returns one size smaller. After four crises, "
            "the next fall is madness."
        ),
        also="panic panique",
    ),
    Topic(
        "sorcery",
        EXTENSIONS,
        _("Sorcery"),
        _(
            "A catalyst holds a spell, cast with a Mind roll for 1 action point. A failure is a "
            "mishap, and a critical one also burns a scroll."
        ),
        ruling=_("Mishaps take a d12, since there are twelve. The book says a d6."),
        also="magic magie sort",
    ),
    *(
        Topic(key, _("Talents"), _named(talent.name), _told(talent.base, talent.boost))
        for key, talent in TALENTS.items()
    ),
    *(
        Topic(key, _("Peoples"), _named(people.name), _told(people.gift))
        for key, people in PEOPLES.items()
    ),
)
