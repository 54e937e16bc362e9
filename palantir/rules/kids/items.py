"""Things to carry, and the book's examples of weapons and armour."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from palantir.rules import content
from palantir.rules.kids.terms import Amount, Positive, Small
from palantir.rules.names import Id, Name


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """None is the book's "-": it cannot be used that way, or is no armour."""

    id: Id = "new"
    name: Name
    count: Positive = 1
    melee: Small | None = None
    shooting: Small | None = None
    reach: Amount = 0  # of a shot, in metres
    armour: Small | None = None

    @property
    def lasts(self) -> bool:
        """Using one's only sword or shield does not use it up."""
        return self.count == 1 and (self.melee, self.shooting, self.armour) != (None, None, None)


CATALOGUE = TypeAdapter(dict[Id, Item]).validate_python(content.read(__package__, "catalogue"))
