"""A rest, and a night's sleep."""

from palantir.rules.commands import Many
from palantir.rules.mustering import present
from palantir.rules.piogre import heroism
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.endurance import regain
from palantir.rules.piogre.play import MyHero, Play, command


@command.anyone
def rest(play: Play, heroes: Many[MyHero] = (), night: bool = False) -> None:
    for hero in present(heroes):
        if play.table.fighting(hero):
            play.forbid("rest_in_fight", who=hero.name)
        play.tell_of(hero, "slept" if night else "rested")
        if hero.undead:
            play.tell_of(hero, "restless")
        elif Module.ENDURANCE in hero.rules and (amount := regain(hero, hero.max_endurance)):
            play.tell_of(hero, "regained", amount=amount)
        if night and not hero.heroism:
            heroism.earn(play, hero)
