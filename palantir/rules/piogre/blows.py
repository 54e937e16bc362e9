"""An attack that succeeds, and the defender who may step in its way."""

from palantir.rules.mustering import side_of
from palantir.rules.names import Id
from palantir.rules.piogre import endurance
from palantir.rules.piogre.book import THREATS, Training
from palantir.rules.piogre.characters import Character
from palantir.rules.piogre.circumstances import Circumstances
from palantir.rules.piogre.play import Mine, Play, command
from palantir.rules.piogre.table import Blow, Hit, Table, Vigour
from palantir.rules.piogre.targets import in_sight
from palantir.rules.piogre.terms import Intention
from palantir.rules.piogre.traits import Kind
from palantir.rules.piogre.words import recognised
from palantir.rules.refusal import Refusal


def blow_of(training: Training | None, how: Circumstances) -> Blow:
    ways = (training.skill.name, training.domain) if training else ()
    force = 1 + how.intentions.count(Intention.POWERFUL)
    return Blow(force, (recognised(how.harm, THREATS), *ways))


def land(play: Play, who: Character, victim: Character, blow: Blow, *, strained: bool) -> None:
    """An action that has cost endurance gives none back."""
    before = _vigour(victim)
    if not endurance.harm(play, victim, blow.force, blow.harms):
        return
    if who.has(Kind.VAMPIRIC) and not strained and endurance.regain(who, 1):
        play.tell_of(who, "drained")
    if _guarding(play.table, victim):
        play.fight.hit = Hit(play.new_id(), victim.id, blow, before, _vigour(victim))


def come_out(play: Play, who: Character) -> None:
    """Whoever attacks has been seen."""
    for state in who.all_of(Kind.HIDDEN):
        who.traits = tuple(each for each in who.traits if each != state)
        play.tell_of(who, "state_ended", trait=state)


def _vigour(who: Character) -> Vigour:
    return Vigour(who.endurance, len(who.wounds), who.focuses, who.shrugged_off)


def _guarding(table: Table, victim: Character) -> list[Character]:
    allies = (each for each in table.fighters if side_of(each) is side_of(victim))
    return [each for each in allies if each is not victim and each.able and each.has(Kind.DEFENDER)]


def defenders(table: Table) -> list[Character]:
    """Who can take the latest hit. Nobody can once its victim has healed, or been hurt again."""
    hit = table.fight.hit if table.fight else None
    victim = table.find(hit.victim) if hit else None
    if hit is None or victim is None or not in_sight(victim):
        return []
    untouched = (victim.endurance, len(victim.wounds)) == (hit.after.endurance, hit.after.wounds)
    return _guarding(table, victim) if untouched else []


@command.anyone
def defend(play: Play, who: Mine, prompt: Id) -> None:
    """The victim is as they were, and the blow meets the defender's own resistances."""
    hit = play.fight.hit
    if hit is None or hit.id != prompt or who not in defenders(play.table):
        raise Refusal("already_answered")
    victim, was = play.anyone(hit.victim), hit.before
    victim.endurance, victim.wounds = was.endurance, victim.wounds[: was.wounds]
    victim.focuses, victim.shrugged_off = was.focuses, was.shrugged_off
    play.fight.hit = None
    play.tell_of(who, "defended", target=victim.name)
    endurance.harm(play, who, hit.blow.force, hit.blow.harms)
