"""From a character, a skill and all that surrounds the attempt, to the test that is rolled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import MaxLen

from palantir.rules.commands import Many
from palantir.rules.names import Word
from palantir.rules.piogre.book import Training
from palantir.rules.piogre.checks import Check, Modifier
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.sheet import Sheet
from palantir.rules.piogre.terms import (
    AVERAGE,
    Access,
    Characteristic,
    Edge,
    Intention,
    Positive,
    Small,
)
from palantir.rules.piogre.traits import Kind

MOST_INTENTIONS = 18


@dataclass(frozen=True, slots=True, kw_only=True)
class Circumstances:
    """What can be ticked before a test. A screen sends it along with any tap."""

    of: str = ""  # whose they are, if they are not for whoever rolls
    difficulty: Positive = AVERAGE
    intentions: Annotated[Many[Intention], MaxLen(MOST_INTENTIONS)] = ()
    edge: Edge = 0
    knowledge: Many[str] = ()  # the refs of the traits that are of use
    heroic: bool = False

    dark: bool = False
    by_ear: bool = False
    sightless: bool = False  # it can be done without seeing
    both_hands: bool = False

    target: str = ""  # the id of whoever the test is against
    against: Characteristic | None = None  # a defence, if not that of the skill's own type
    harmful: bool = False  # a hit, though the skill is not one of combat
    harm: Word = ""  # its kind

    focus: Word = ""  # what a success starts concentrating on
    wear: bool = False  # on the target, or with none on a task
    task: Small = 6  # that task's endurance

    def for_(self, id_: str) -> "Circumstances":
        return self if self.of in ("", id_) else PLAINLY


PLAINLY = Circumstances()


def is_attack(training: Training | None, how: Circumstances) -> bool:
    return how.harmful or bool(training and training.skill.harms)


def gifted(who: Sheet, how: Circumstances) -> tuple[Intention, ...]:
    """Intentions that cost neither difficulty nor an action point."""
    return (Intention.SWIFT,) if how.both_hands and who.has(Kind.AMBIDEXTROUS) else ()


def check_for(
    who: Sheet,
    training: Training | None,
    how: Circumstances = PLAINLY,
    target: Sheet | None = None,
    *given: Modifier,
) -> Check:
    instinctive = [each for each in who.working_instincts if each in how.intentions]
    ambush = target is not None and is_attack(training, how) and who.has(Kind.HIDDEN)
    modifiers = (*_modifiers(who, training, how, target), *given)
    check = Check(
        full=who.rules.full,
        points=training.points if training else 0,
        base=_difficulty(training, how, target),
        intentions=(*how.intentions, *gifted(who, how)),
        free=(*instinctive, *gifted(who, how)),
        modifiers=tuple(modifier for modifier in modifiers if modifier.edge),
        sneaky=ambush and who.has(Kind.SNEAKY),
    )
    if not (how.heroic and who.rules.full):
        return check
    if check.balance < 0:
        return replace(check, modifiers=(*check.modifiers, Modifier("heroism", 1)))
    return replace(check, certain=True)


def _difficulty(training: Training | None, how: Circumstances, target: Sheet | None) -> int:
    if target is None or Module.DEFENCES not in target.rules:
        return how.difficulty
    return target.defence(how.against or (training.skill.base if training else Characteristic.BODY))


def _modifiers(
    who: Sheet, training: Training | None, how: Circumstances, target: Sheet | None
) -> Iterator[Modifier]:
    yield Modifier("situation", how.edge)
    if training:
        if not training.points and training.skill.access is Access.SPECIALIST:
            yield Modifier("untrained", -1)
        for wound in who.felt_wounds:
            if training.skill.key in wound.hampers:
                yield Modifier("wound", -1, wound.name or "")
    fitting = (each for each in who.all_of(Kind.KNOWLEDGE) if each.ref in how.knowledge)
    yield from (Modifier(Kind.KNOWLEDGE, 1, each.name) for each in fitting)

    if who.has(Kind.BLINDED):
        yield Modifier(Kind.BLINDED, 0 if how.sightless else -1)
    elif how.dark and not who.has(Kind.NIGHT_SIGHTED):
        yield Modifier("darkness", -1)
    if how.by_ear and who.has(Kind.DEAF):
        yield Modifier(Kind.DEAF, -1)

    if target and who.has(Kind.HIDDEN):
        yield Modifier(Kind.HIDDEN, 1)
    if target and target.has(Kind.AERIAL) and is_attack(training, how) and _held_still(target):
        yield Modifier(Kind.AERIAL, 1)


def _held_still(who: Sheet) -> bool:
    return who.unconscious or who.has(Kind.RESTRAINED) or who.has(Kind.PARALYSED)
