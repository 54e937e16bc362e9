"""2d6 Adventures in a few sentences a rule, for /rules."""

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from palantir.rules.kids.spells import SPELLS, Spell
from palantir.wording.kids.terms import TERMS, term
from palantir.wording.reference import Topic
from palantir.wording.wording import local

HERO, ROLLING, FIGHTING = _("The hero"), _("Rolling"), _("Fighting")
MAGIC, SPELL_BOOK = _("Magic"), _("Spell book")


def _described(spell: Spell) -> str:
    return f"{term(spell.school)}. {local(spell.text)}"


TOPICS = (
    Topic(
        "creation",
        HERO,
        _("Making a hero"),
        _(
            "Roll eight dice and put the two lowest aside. Give two each to strength, agility and "
            "intelligence. You have 10 hit points, six stars for your skills, and one spell."
        ),
    ),
    Topic(
        "skills",
        HERO,
        _("Skills"),
        _(
            "Each skill rests on strength, agility or intelligence. Its number is that one, plus "
            "its stars. A star is a level of skill."
        ),
        _("Anyone can try a skill that has no star."),
    ),
    Topic(
        "languages",
        HERO,
        _("Languages"),
        _(
            "Each foreign language is a skill of its own, on intelligence. You speak it well from "
            "17, and fluently from 20. One star in reading lets you read your own language."
        ),
        _(
            "To read a foreign one well also takes 22 in reading, and fluently 25. With no star "
            "in reading, you read nothing."
        ),
    ),
    Topic(
        "xp",
        HERO,
        TERMS["xp"],
        _(
            "Add an adversary’s three characteristics and its level, multiply by its hit points, "
            "and halve. Whoever beats it gets that much, and each other hero half. If it runs "
            "away, everyone gets half. The GM gives XP for good adventuring too."
        ),
        _("Halves are rounded down."),
        also="experience",
    ),
    Topic(
        "level",
        HERO,
        TERMS["level"],
        _(
            "Level 2 comes at 100 XP, level 3 at 300, and the twentieth at 125,000. Each gives +1 "
            "to a characteristic, one hit point, and a star: best put on something that you did "
            "on the adventure."
        ),
    ),
    Topic(
        "test",
        ROLLING,
        _("Tests"),
        _(
            "Take the GM’s difficulty away from your number. Roll two dice: you succeed if they "
            "make that much, or less. The GM may add something to the dice, or take it off."
        ),
        also="2d6 difficulty difficulté",
    ),
    Topic(
        "doubles",
        ROLLING,
        _("Doubles"),
        _("A success with two ones is brilliant. A failure with two sixes is a disaster."),
        _("A double never turns a failure into a success, nor the other way round."),
        also="critical critique",
    ),
    Topic(
        "turns",
        FIGHTING,
        _("Whose turn it is"),
        _("A hero goes first. Each does one thing, then picks who goes next."),
        _("The book has no order of play. This one is Compagnon’s."),
        also="initiative",
    ),
    Topic(
        "attack",
        FIGHTING,
        _("Attacking"),
        _(
            "You choose the difficulty yourself. If you hit, you deal that much damage, plus your "
            "weapon’s bonus. The bolder you are, the harder you hit, and the more often you miss."
        ),
        _("Adversaries attack in the same way, and the GM rolls for them."),
        also="melee shooting tir arme",
    ),
    Topic(
        "weapons",
        FIGHTING,
        _("Weapons"),
        _(
            "A javelin (+0 / +0, 24 m) has a bonus up close, a bonus from afar, and a range. A "
            "dash means that it cannot be used that way. With miniatures, an inch is 2 metres."
        ),
        also="range portée figurine",
    ),
    Topic(
        "armour",
        FIGHTING,
        TERMS["armour"],
        _(
            "Armour stops a blow that only just hits. Armour 0 stops dice that make exactly the "
            "number needed, and armour 1 also those that make one less. Only the best piece counts."
        ),
        also="armor shield helmet bouclier casque",
    ),
    Topic(
        "dying",
        FIGHTING,
        _("No hearts left"),
        _(
            "At 0 hit points you faint, and are in danger. The GM asks for tests of strength, each "
            "harder than the last."
        ),
        _("They start at difficulty 0. A failure is fatal only if the GM confirms it."),
        also="dying death mourant mort",
    ),
    Topic(
        "healing",
        FIGHTING,
        _("Getting better"),
        _(
            "Sunrise gives every hit point back. A test of medicine gives back one die of them, "
            "once a day for each hero. One hit point is enough to wake up."
        ),
        _("The book has no healing. This is Compagnon’s."),
        also="heal soin",
    ),
    Topic(
        "schools",
        MAGIC,
        _("The fourteen schools"),
        _(
            "The schools stand in a ring. Count the steps from yours to the spell’s, and add them "
            "to the dice, both to learn it and to cast it."
        ),
        _("Count the shorter way round, so never more than 7."),
    ),
    Topic(
        "learning",
        MAGIC,
        _("Learning a spell"),
        _(
            "Levels teach no spells: books, carvings and teachers do. Make a test of magic "
            "studies. The better the teaching, the lower the difficulty."
        ),
    ),
    Topic(
        "casting",
        MAGIC,
        _("Casting a spell"),
        _(
            "Choose its level, which is the difficulty of a test of magic studies. A spell that "
            "works then sleeps until sunrise. If it fails, you lose a hit point, and can cast "
            "nothing for one minute per level."
        ),
        _("A spell that fails stays awake. The GM says when the minutes have gone by."),
    ),
    Topic(
        "power",
        MAGIC,
        _("How strong a spell is"),
        _("A spell is useful from level 5, strong from level 10, and mighty from level 20."),
    ),
    *(
        Topic(key, SPELL_BOOK, lazy(local, str)(spell.name), lazy(_described, str)(spell))
        for key, spell in SPELLS.items()
    ),
)
