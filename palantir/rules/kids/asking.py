"""Tests outside combat: those that a player just makes, and those that the GM calls for."""

from dataclasses import replace

from palantir.rules.commands import Many
from palantir.rules.kids import dying, learning, magic
from palantir.rules.kids.checks import Check
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.play import AnyHero, Mine, Play, check_of, command
from palantir.rules.kids.table import Fighter, Purpose, Request, Table
from palantir.rules.kids.terms import LANGUAGES_BASE, Ability, Difficulty
from palantir.rules.mustering import present
from palantir.rules.names import Id, Word
from palantir.rules.refusal import Refusal


def check_for(who: Fighter, ability: Ability, language: str = "") -> Check:
    if not (language and isinstance(who, Hero)):
        return check_of(who, ability)
    return replace(check_of(who, LANGUAGES_BASE), language=language, value=who.value_in(language))


def check_asked(table: Table, request: Request) -> Check:
    """Worked out when it is shown or rolled, so that it is the hero of that moment who rolls."""
    hero = table.heroes[request.hero]
    if request.spell:
        return magic.check_for(hero, table.spell_book[request.spell]).at(request.difficulty)
    return check_for(hero, request.ability, request.language).at(request.difficulty)


def applies(table: Table, request: Request) -> bool:
    hero = table.heroes.get(request.hero)
    if hero is None or not hero.present:
        return False
    if request.spell:
        spell = table.spell_book.get(request.spell)
        return hero.able and spell is not None and not hero.knows(spell)
    return hero.dying if request.purpose is Purpose.STRUGGLE else hero.able


def _chosen(ability: Ability | None, language: str) -> Ability:
    if ability is None and not language:
        raise Refusal("choose_a_skill", field="ability")
    return LANGUAGES_BASE if language or ability is None else ability


def _test(play: Play, who: Fighter, check: Check) -> None:
    roll = play.roll(who, check)
    play.tell_of(who, "tested", ability=(check.ability, check.language), roll=roll)


@command.anyone
def try_it(
    play: Play,
    who: Mine,
    ability: Ability | None = None,
    language: Word = "",
    difficulty: Difficulty = 0,
) -> None:
    if isinstance(who, Hero):
        play.require_able(who)
    _test(play, who, check_for(who, _chosen(ability, language), language).at(difficulty))


@command.gm
def ask_test(
    play: Play,
    ability: Ability | None = None,
    language: Word = "",
    difficulty: Difficulty = 0,
    heroes: Many[AnyHero] = (),
) -> None:
    ability, asked = _chosen(ability, language), present(hero for hero in heroes if hero.able)
    for hero in asked:
        play.ask(
            Request(
                id=play.new_id(),
                hero=hero.id,
                ability=ability,
                language=language,
                difficulty=difficulty,
            )
        )
    play.tell("test_asked", ability=(ability, language), names=[hero.name for hero in asked])


def _take(play: Play, id_: str) -> tuple[Request, Hero]:
    if id_ not in play.table.requests:
        raise Refusal("already_answered")
    request = play.table.requests.pop(id_)
    return request, play.my_hero(request.hero)


@command.anyone
def answer(play: Play, prompt: Id) -> None:
    request, hero = _take(play, prompt)
    check = check_asked(play.table, request)
    if request.spell:
        learning.study(play, hero, play.spell(request.spell), play.roll(hero, check))
    elif request.purpose is Purpose.STRUGGLE:
        dying.struggle(play, hero, play.roll(hero, check))
    else:
        _test(play, hero, check)


@command.gm
def withdraw_test(play: Play, prompt: Id) -> None:
    play.tell_of(_take(play, prompt)[1], "roll_withdrawn")
