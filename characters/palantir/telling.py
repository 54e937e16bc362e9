"""What Palantír adds to the story page: its lines, a people and backgrounds."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from characters.games import Telling
from characters.palantir import fields
from characters.palantir.wording import LINES, worded
from characters.story.parts import Part
from palantir.campaigns import acts
from palantir.campaigns.ids import new_id
from palantir.rules.palantir import adjusting
from palantir.rules.palantir.book import Background, People
from palantir.rules.palantir.creation.draft import STORY_LINES, Stage
from palantir.rules.palantir.creation.flaws import Flaw
from palantir.rules.palantir.creation.story import Story, contradictions
from palantir.rules.palantir.hero import Hero
from palantir.wording.wording import local


class OriginPart(Part):
    journalled = True
    name_field: str

    @property
    def in_words(self) -> str:
        return local(self.stored.name) if self.stored else ""

    def clean(self) -> None:
        if not self.errors and self.typed and not self.typed.name:
            self.add_error(self.name_field, worded(Flaw("unnamed")))

    def _set_origins(self, people: People | None, past: tuple[Background, ...]) -> None:
        hero = self.page.hero.id
        acts.perform(
            seat=self.page.seat,
            key=new_id(),
            order=lambda play: adjusting.set_origins(play, play.hero(hero), people, past),
        )


class PeoplePart(OriginPart, fields.PeopleFields):
    template = "characters/palantir/story/people.html"
    name_field = "people_name"

    def read(self) -> Any:
        self.show_people(self.page.hero.people, fields.origins_at(self.page.seat.campaign))
        return self.page.hero.people

    @property
    def typed(self) -> People | None:
        return self.chosen_people(self.stored)

    def write(self, value: People | None) -> None:
        self._set_origins(value, self.page.hero.backgrounds)


class PastPart(OriginPart, fields.PastFields):
    template = "characters/palantir/story/past.html"

    def read(self) -> Any:
        self.slot, self.name_field = int(self.which), f"past{self.which}_name"
        past = dict(enumerate(self.page.hero.backgrounds)).get(self.slot)
        self.show_pasts([(self.slot, past)], fields.origins_at(self.page.seat.campaign))
        self.fields[f"past{self.slot}"].required = past is not None
        return past

    @property
    def typed(self) -> Background | None:
        return self.chosen_past(self.slot)

    def write(self, value: Background) -> None:
        hero = self.page.hero
        before, after = hero.backgrounds[: self.slot], hero.backgrounds[self.slot + 1 :]
        self._set_origins(hero.people, (*before, value, *after))


def _origins(hero: Hero) -> dict[str, type[Part]]:
    """One part for each background, and a blank one while there are fewer than two."""
    slots = range(len(hero.backgrounds) + (len(hero.backgrounds) < 2))
    return {"people": PeoplePart, **{f"past-{slot}": PastPart for slot in slots}}


TELLING = Telling(
    chapters=[
        (_("Traits and desires"), {key: LINES[key] for key in STORY_LINES[Stage.TRAITS]}),
        (_("Goal and arc"), {key: LINES[key] for key in STORY_LINES[Stage.ARC]}),
    ],
    contradictions=lambda story: contradictions(Story(**story)),
    origins=_origins,
)
