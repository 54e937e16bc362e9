"""A hero's numbers, in the order in which the sheet and the printed leaf show them."""

from dataclasses import dataclass
from typing import Any

from palantir.rules.kids.hero import FIRST_HIT_POINTS, Hero
from palantir.rules.kids.languages import fluencies
from palantir.rules.kids.schools import RING, School, distance
from palantir.rules.kids.terms import SKILLS

BAG_LINES = 12
ROOMY, SNUG = 24, 44  # lines that fit on the back of the leaf, at full size and in small print


@dataclass(frozen=True)
class Link:
    school: School
    distance: int | None  # from the hero's own school, if they have one


def ring_around(own: School | None) -> list[Link]:
    return [Link(school, distance(own, school) if own else None) for school in RING]


def paper(hero: Hero | None, *_: object) -> dict[str, Any]:
    lines = len(hero.items) // 2 + 3 * len(hero.spells) + len(hero.languages) if hero else 0
    return {
        "columns": [
            {
                "characteristic": base,
                "score": hero and hero.value(base),
                "skills": [
                    (skill, hero and hero.skills.get(skill), hero and hero.value(skill))
                    for skill in skills
                ],
            }
            for base, skills in SKILLS.items()
        ],
        "hearts": hero.max_hit_points if hero else FIRST_HIT_POINTS,
        "spare_lines": range(max(2, BAG_LINES - (len(hero.items) if hero else 0))),
        "ring": ring_around(hero.school if hero else None),
        "fluencies": fluencies(hero) if hero else [],
        "back_size": "tight" if lines > ROOMY else "",
        "crowded": lines > SNUG,
    }
