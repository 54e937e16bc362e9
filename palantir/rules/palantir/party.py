"""Where a hero comes from. Who plays them is the same in every game: see `rules.party`."""

from dataclasses import replace

from palantir.rules.palantir.book import Background, People
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Kind
from palantir.rules.palantir.play import Play
from palantir.rules.party import admit


def welcome(play: Play, hero: Hero) -> None:
    """A new, copied or imported hero joins the table. Their items get ids of their own."""
    renamed = [(play.new_id(), item) for item in hero.items]
    carriers = {item.id: id_ for id_, item in renamed if item.kind is Kind.CARRIER}
    newcomer = hero.copy()
    newcomer.items = tuple(
        replace(item, id=id_, inside=carriers.get(item.inside or "")) for id_, item in renamed
    )
    admit(play, newcomer)


def set_origins(
    play: Play, hero: Hero, people: People | None, past: tuple[Background, ...]
) -> None:
    play.require_control(hero)
    hero.people, hero.backgrounds = people, past
    play.tell_of(hero, "origins_changed")
