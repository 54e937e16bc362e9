"""Tests that the GM calls for."""

from dataclasses import replace

from palantir.rules.commands import Many
from palantir.rules.mustering import present
from palantir.rules.names import Id, Word
from palantir.rules.piogre import skills
from palantir.rules.piogre.book import Training, trained
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.checks import Check, Modifier
from palantir.rules.piogre.circumstances import PLAINLY, Circumstances, check_for
from palantir.rules.piogre.play import AnyHero, ListedSkill, Play, command
from palantir.rules.piogre.table import Request, Table
from palantir.rules.piogre.terms import AVERAGE, Edge, Positive
from palantir.rules.piogre.testing import How, attempt, can_try
from palantir.rules.refusal import Refusal

MOST_WAITING = 300


def ways_to_answer(table: Table, request: Request) -> list[Training | None]:
    """Where the GM has named no domain, the player says which of theirs applies, if any."""
    hero, skill = table.heroes[request.hero], request.skill
    if skill is None:
        return [None]
    if request.domain or not skill.has_domain:
        return [skills.training_in(table.options, hero, skill, request.domain)]
    own = [each for each in skills.held(table.options, hero) if each.skill.key == skill.key]
    return [*own, Training(skill)]


def check_asked(
    table: Table, request: Request, training: Training | None, how: Circumstances
) -> Check:
    how = replace(how, difficulty=request.difficulty)
    return check_for(table.heroes[request.hero], training, how, None, Modifier("gm", request.edge))


def applies(table: Table, request: Request) -> bool:
    return request.hero in table.heroes and can_try(table.heroes[request.hero])


@command.gm
def ask_test(
    play: Play,
    heroes: Many[AnyHero] = (),
    skill: ListedSkill | None = None,
    domain: Word = "",
    difficulty: Positive = AVERAGE,
    edge: Edge = 0,
    secretly: bool = False,
) -> None:
    table, training = play.table, skill and trained(skill, domain, 0)
    asked = present(hero for hero in heroes if hero.can_test)
    for hero in asked:
        request = Request(
            id=play.new_id(),
            hero=hero.id,
            skill=skill,
            domain=training.domain if training else "",
            difficulty=difficulty,
            edge=edge,
        )
        if secretly:
            _roll_unseen(play, hero, request)
        else:
            table.requests[request.id] = request
    if len(table.requests) > MOST_WAITING:
        raise Refusal("too_many", most=MOST_WAITING)
    if not secretly:
        names = [hero.name for hero in asked]
        play.tell("test_asked", training=training, names=names, difficulty=difficulty)


def _roll_unseen(play: Play, hero: Hero, request: Request) -> None:
    """It changes nothing, since even a point of heroism would give it away."""
    training = ways_to_answer(play.table, request)[0]
    if training and skills.barred(training):
        play.whisper("uninitiated", who=hero.name, name=training.skill.name)
    else:
        roll = play.roll(hero, check_asked(play.table, request, training, PLAINLY))
        play.whisper("tested", who=hero.name, training=training, roll=roll)


def _take(play: Play, id_: str) -> tuple[Request, Hero]:
    if id_ not in play.table.requests:
        raise Refusal("already_answered")
    request = play.table.requests.pop(id_)
    return request, play.my_hero(request.hero)


@command.anyone
def answer(play: Play, prompt: Id, how: How, way: str = "") -> None:
    request, hero = _take(play, prompt)
    ways = ways_to_answer(play.table, request)
    training = next((each for each in ways if each and each.ref == way), ways[0])
    how = replace(how.for_(hero.id), difficulty=request.difficulty)
    attempt(play, hero, training, how, Modifier("gm", request.edge))


@command.anyone
def decline(play: Play, prompt: Id) -> None:
    """A player who hears the difficulty may think better of it."""
    play.tell_of(_take(play, prompt)[1], "test_declined")
