"""The GM's say on the rules: the edition, its modules, and the list of skills."""

from dataclasses import replace

from palantir.rules.names import Id, Title, alike
from palantir.rules.piogre.book import MOST_SKILLS, SKILLS, Skill
from palantir.rules.piogre.editions import NEEDS, Edition, Module
from palantir.rules.piogre.play import ListedSkill, Play, command
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.terms import Access, Characteristic
from palantir.rules.piogre.words import same
from palantir.rules.refusal import Refusal


def _adopt(play: Play, options: Options) -> None:
    if play.table.in_sequence != bool(play.table.fight and Module.SEQUENCES in options.rules):
        raise Refusal("end_the_fight_first")
    play.table.options = options


@command.gm
def set_edition(play: Play, edition: Edition) -> None:
    _adopt(play, replace(play.table.options, edition=edition))
    play.tell("edition_set", term=edition)


@command.gm
def switch_module(play: Play, module: Module, on: bool = False) -> None:
    """One that comes on brings those that it needs. One that goes off silences its dependants."""
    was, off = play.table.rules, {*play.table.options.off, module}
    needed: Module | None = module
    while on and needed:
        off.discard(needed)
        needed = NEEDS.get(needed)
    _adopt(play, replace(play.table.options, off=tuple(each for each in Module if each in off)))
    changed = [each for each in Module if (each in was) != (each in play.table.rules)]
    if not changed:
        raise Refusal("already_answered")
    play.tell("modules_on" if on else "modules_off", terms=changed)


@command.gm
def hide_chances(play: Play, hidden: bool = False) -> None:
    _adopt(play, replace(play.table.options, hide_chances=hidden))
    play.tell("chances_hidden" if hidden else "chances_shown")


@command.gm
def write_skill(
    play: Play,
    name: Title,
    base: Characteristic,
    access: Access,
    has_domain: bool = False,
    harms: bool = False,
    skill: ListedSkill | None = None,
) -> None:
    """A new one, or in place of `skill`."""
    options = play.table.options
    if any(same(each.name, name) for each in options.skills.values() if each is not skill):
        raise Refusal("skill_exists", field="name")
    written = Skill(
        key=skill.key if skill else play.new_id(),
        name=skill.name if skill and alike(skill.name, name) else name,
        base=base,
        access=access,
        has_domain=has_domain,
        harms=harms,
    )
    own = {each.key: each for each in (*options.own_skills, written)}
    if len(own) > MOST_SKILLS:
        raise Refusal("too_many", most=MOST_SKILLS)
    _adopt(play, replace(options, own_skills=tuple(own.values())))
    for who in play.table.everyone:
        who.skills = tuple(
            replace(each, skill=written) if each.skill.key == written.key else each
            for each in who.skills
        )
    play.tell("skill_written", name=written.name)


@command.gm
def drop_skill(play: Play, skill: ListedSkill) -> None:
    """Those who have it keep it."""
    options = play.table.options
    own = tuple(each for each in options.own_skills if each.key != skill.key)
    dropped = (*options.dropped, skill.key) if skill.key in SKILLS else options.dropped
    if len(options.skills) == 1:
        raise Refusal("last_skill")
    _adopt(play, replace(options, own_skills=own, dropped=dropped))
    play.tell("skill_dropped", name=skill.name)


@command.gm
def restore_skill(play: Play, skill: Id) -> None:
    options = play.table.options
    if skill not in options.dropped:
        raise Refusal("already_answered")
    _adopt(play, replace(options, dropped=tuple(key for key in options.dropped if key != skill)))
    play.tell("skill_written", name=SKILLS[skill].name)
