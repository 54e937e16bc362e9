"""Whom a character can make a test against, or tend."""

from palantir.rules.mustering import side_of
from palantir.rules.piogre.characters import Character, Foe
from palantir.rules.piogre.table import Table


def in_sight(who: Character) -> bool:
    return not (who.hidden or who.left) if isinstance(who, Foe) else who.present


def others(table: Table, who: Character) -> list[Character]:
    everyone: list[Character] = [*table.foes.values(), *table.heroes.values()]
    return [each for each in everyone if each is not who and in_sight(each)]


def opponents(table: Table, who: Character) -> list[Character]:
    standing = (each for each in others(table, who) if each.able and table.fighting(each))
    return [each for each in standing if side_of(each) is not side_of(who)]


def wounded_allies(table: Table, who: Character) -> list[Character]:
    """Themselves included."""
    wounded = (each for each in (who, *others(table, who)) if each.felt_wounds)
    return [each for each in wounded if side_of(each) is side_of(who)]
