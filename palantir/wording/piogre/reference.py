"""PIOGRE's quick reference, in our own words."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from palantir.rules.piogre import traits
from palantir.rules.piogre.terms import Intention
from palantir.wording.piogre.glossary import GLOSSARY
from palantir.wording.piogre.terms import TERMS
from palantir.wording.reference import Topic

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

TESTS, HARM, SEQUENCES = pgettext_lazy("PIOGRE", "Tests"), _("Harm"), TERMS["sequences"]
CHARACTERS = _("Characters")


def _glossed(chapter: "StrOrPromise", codes: tuple[str, ...]) -> list[Topic]:
    return [Topic(code, chapter, TERMS[code], GLOSSARY[code]) for code in codes]


TOPICS = [
    Topic(
        "test",
        TESTS,
        _("Making a test"),
        _(
            "Roll two d6, the main die and the critical die. Add your skill to the main die. You "
            "succeed if that reaches the difficulty: 3 easy, 4 average, 5 hard, 6 arduous."
        ),
        also="difficulty difficulte epreuve nd roll jet",
    ),
    Topic(
        "critical",
        TESTS,
        _("Criticals"),
        _(
            "A critical ignores the difficulty. In the core edition, 6-6 is a feat and 1-1 a "
            "disaster, and a feat may add an intention. In the full edition, 4-4, 5-5 and 6-6 are "
            "feats, and 1-1, 2-2 and 3-3 disasters."
        ),
        also="double rc ec",
    ),
    Topic(
        "advantage",
        TESTS,
        _("Advantage and disadvantage"),
        _(
            "With an advantage, the better die is the main one. With a disadvantage, the worse. "
            "They cancel one for one, and you never roll more than two dice."
        ),
        also="avt dvt",
    ),
    Topic(
        "skills",
        TESTS,
        _("Skills"),
        _(
            "Untrained, you try a common skill as it is, a specialist’s with a disadvantage, and "
            "an initiate’s not at all. A skill with a domain counts only in that domain. The GM "
            "can add skills to the list."
        ),
        _("The core edition has no list of skills, so it is given the full edition’s."),
    ),
    Topic(
        "intentions",
        TESTS,
        _("Intentions and instinct"),
        _(
            "Say how you go about it. Each intention adds 1 to the difficulty, and you can take "
            "several, or the same one again. In the full edition, the first that matches your "
            "instinct adds nothing."
        ),
        _("Intentions can take a difficulty past 6."),
    ),
    *_glossed(TESTS, tuple(Intention)),
    Topic(
        "heroism",
        TESTS,
        TERMS["heroism"],
        _(
            "Full edition. Spend a point before you roll: it cancels a disadvantage or, if you "
            "have none, you succeed without dice. You gain one with a critical success, when the "
            "GM says so, and after a night if you have none."
        ),
        _("A hero starts with 1."),
    ),
    Topic(
        "counters",
        TESTS,
        _("Counters"),
        _(
            "A counter follows something that builds up or runs out, from 1 to 6 unless the GM "
            "says otherwise. It has a theme, a subject, triggers that move it, and thresholds at "
            "which things happen."
        ),
        _("In the core edition, harm is a counter too."),
    ),
    Topic(
        "endurance",
        HARM,
        TERMS["endurance"],
        _(
            "You have 6. Going below 0 gives you a wound, and your endurance is full again. "
            "A rest also fills it. A potion or a power gives some back only if using it has cost "
            "none."
        ),
        _(
            "A hit costs 1, and 1 more for each powerful intention. What goes beyond the wound "
            "is dropped."
        ),
        also="rest repos damage degats",
    ),
    Topic(
        "wounds",
        HARM,
        _("Wounds"),
        _(
            "The GM says what each one is, and what it hampers. With as many as your body you "
            "make no more tests, and with more you are unconscious. Each costs an action point."
        ),
        _("The GM, or a test of Medicine, removes one. With body 0, only a wound stops you."),
    ),
    Topic(
        "defences",
        HARM,
        TERMS["defences"],
        _(
            "You have one of body and one of mind, each 3 plus what you wear. It is the "
            "difficulty of a test against you."
        ),
        _("The type of the skill says which one, unless you pick the other."),
        also="armour armure shield bouclier",
    ),
    Topic(
        "order",
        SEQUENCES,
        _("Order of play"),
        _("When time is short, everyone rolls Perception, and the highest goes first."),
        _(
            "The GM settles ties, and whoever cannot make a test goes last. Without this module, "
            "whoever ends a turn says who goes next."
        ),
        also="initiative",
    ),
    Topic(
        "action_points",
        SEQUENCES,
        _("Action points"),
        _(
            "Each turn you have your body and your mind in points. An action takes a point of its "
            "type, and a neutral one takes either. With no fitting point, it costs 1 endurance. "
            "You make one test a turn."
        ),
        _(
            "A test is of its skill’s type, and each intention is a neutral action. Wounds take "
            "body points first. A test that the GM asks for is free."
        ),
        also="ap pa",
    ),
    Topic(
        "focus",
        SEQUENCES,
        _("Concentration and wear"),
        _(
            "After a successful test you can keep an action going, with no more tests, until you "
            "lose endurance. Hold it for more rounds than a task or a target has endurance, and "
            "you wear it down."
        ),
        _("The round of the test is the first, so an ordinary task gives way in the seventh."),
        also="focalisation",
    ),
    Topic(
        "characteristics",
        CHARACTERS,
        _("Body and mind"),
        _(
            "Share 3 points between them. Each skill belongs to one of the two. They add nothing "
            "to a roll: they are your action points, and body lets you bear wounds."
        ),
    ),
    Topic(
        "levels",
        CHARACTERS,
        TERMS["levels"],
        _(
            "When the GM grants one, choose one thing and say how you came by it: improve a skill "
            "(up to 2), move a point of characteristic, or gain a heroic action, a skill or a "
            "trait. One more point of characteristic, or a second instinct, is the GM’s to allow."
        ),
        _("A heroic action is in your own words. A trait with a rank starts at 1."),
    ),
    *_glossed(_("Traits"), traits.AT_CREATION),
    *_glossed(_("States"), traits.STATES),
    *_glossed(TERMS["species"], traits.OF_SPECIES),
]
