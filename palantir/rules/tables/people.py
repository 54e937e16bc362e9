"""The non-player characters whom a GM keeps for another day. No player sees them."""

from dataclasses import dataclass
from hashlib import blake2s
from typing import Annotated

from palantir.rules import limits
from palantir.rules.aid import Handling
from palantir.rules.commands import SPREAD, Commands
from palantir.rules.names import Id, Line, Note, Title, Word
from palantir.rules.refusal import Refusal

COMMANDS = Commands()


@dataclass(frozen=True, slots=True)
class Person:
    name: Title
    look: Line = ""
    mannerism: Line = ""
    quirk: Line = ""
    notes: Note = ""

    @property
    def texts(self) -> tuple[str, ...]:
        return self.name, self.look, self.mannerism, self.quirk, self.notes

    @property
    def version(self) -> str:
        return blake2s("\0".join(self.texts).encode(), digest_size=6).hexdigest()


Play = Handling[Person]
Typed = Annotated[Person, SPREAD]


def _find(play: Play, id_: str) -> Person:
    if id_ not in play.things:
        raise Refusal("gone")
    return play.things[id_]


@COMMANDS.gm
def keep_person(play: Play, typed: Typed) -> None:
    if typed in play.things.values():
        raise Refusal("person_already_kept", name=typed.name)
    if len(play.things) >= limits.NOTES:
        raise Refusal("too_many", most=limits.NOTES)
    play.things[play.new_id()] = typed
    play.whisper("person_kept", drawn=typed.name)


@COMMANDS.gm
def edit_person(play: Play, person: Id, replaces: Word, typed: Typed) -> None:
    """`replaces` is the version that the GM began from."""
    saved = _find(play, person)
    if saved.version not in (replaces, typed.version) and not play.overriding:
        theirs = " · ".join(filter(None, saved.texts))
        raise Refusal("person_changed", overridable=True, text=theirs)
    play.things[person] = typed
    play.whisper("person_edited", drawn=typed.name)


@COMMANDS.gm
def forget_person(play: Play, person: Id) -> None:
    play.whisper("person_forgotten", drawn=_find(play, person).name)
    del play.things[person]
