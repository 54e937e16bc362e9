"""PIOGRE's heroes, as the shared parts see them."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from characters.games import Heroes, Line, Making, Printing, Story, Telling
from characters.keeping.bonds import NamedBond
from characters.piogre import making
from characters.piogre.filing import FILING
from palantir.rules.piogre import journeys
from palantir.rules.piogre.characters import TOP_LEVEL, Hero
from palantir.rules.piogre.creation.draft import Draft
from palantir.rules.piogre.editions import Rules
from palantir.wording.wording import local

STORY = {
    "looks": Line(_("Looks")),
    "past": Line(_("Past")),
    "goal": Line(_("Goal")),
}
# What each side of A5 holds at the usual size, in lines of about this many characters.
FRONT, BACK, LINE = 14, 22, 70


def _paper(hero: Hero | None, story: Story, bonds: Sequence[NamedBond]) -> dict[str, object]:
    if hero is None:
        return {"rules": Rules()}  # with room for every module

    def lines(*texts: str) -> int:
        return sum(1 + len(text) // LINE for text in texts)

    front = len(hero.skills) / 2 + len(hero.in_force) + len(hero.wounds) + lines(*hero.feats)
    carried = (2 * (local(item.name) + item.notes) for item in hero.items)
    back = lines(*carried) / 2 + lines(*map(local, story.values()), *(b.text for b in bonds))
    return {"rules": hero.rules, "crowded": front > FRONT or back > BACK}


HEROES: Heroes[Hero] = Heroes(
    making=Making(
        roll=making.roll,
        top_level=TOP_LEVEL,
        draft=Draft,
        step=making.step,
        next_step=making.next_step,
        from_paper=making.from_paper,
    ),
    journeys=journeys,
    filing=FILING,
    printing=Printing(template="characters/piogre/print.html", lay_out=_paper),
    telling=Telling(chapters=[(_("Who they are"), STORY)]),
    level_lookup="piogre_sheet__level",
)
