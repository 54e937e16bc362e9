"""The spells that a GM adds to those of the game."""

from dataclasses import replace

from palantir.rules.kids.hero import MOST_SPELLS, KnownSpell
from palantir.rules.kids.play import Play, command
from palantir.rules.kids.schools import School
from palantir.rules.kids.spells import Spell
from palantir.rules.names import Id, Line, Title
from palantir.rules.refusal import Refusal


@command.gm
def write_spell(
    play: Play, name: Title, school: School, text: Line = "", spell: Id | None = None
) -> None:
    """A new spell, or one of the GM's own rewritten, on the sheets that hold it too."""
    own = play.table.own_spells
    if spell is not None and spell not in own:
        raise Refusal("gone")
    written = Spell(key=spell or play.new_id(), name=name, school=school, text=text)
    own[written.key] = written
    if len(own) > MOST_SPELLS:
        raise Refusal("too_many", most=MOST_SPELLS)
    for hero in play.heroes.values():
        hero.spells = tuple(
            replace(KnownSpell.of(written, old.id), spent=old.spent)
            if old.key == written.key
            else old
            for old in hero.spells
        )
    play.whisper("spell_written", name=name)


@command.gm
def erase_spell(play: Play, spell: Id) -> None:
    """Heroes who have learned it keep it."""
    if spell not in play.table.own_spells:
        raise Refusal("gone")
    play.whisper("spell_erased", name=play.table.own_spells.pop(spell).name)
