"""Changes to a campaign's own rules. Each is one entry of the journal, and can be undone."""

from collections.abc import Mapping
from functools import partial
from hashlib import blake2s
from typing import Any

from characters.palantir.store import HOUSE, house_at
from palantir.campaigns.acts import perform
from palantir.campaigns.models import Campaign, Seat
from palantir.play.palantir.house.pack import Pack
from palantir.rules.palantir import house_rules
from palantir.rules.palantir.house import Chapter, House, Rule
from palantir.rules.palantir.play import Play


class Conflict(Exception):
    """The rule has been saved from elsewhere since its form was opened."""

    def __init__(self, theirs: Rule) -> None:
        self.theirs = theirs


def revision_of(chapter: Chapter, rule: Rule | None) -> str:
    alone = House().having(chapter, [rule] if rule else [])
    return blake2s(HOUSE.adapter.dump_json(alone), digest_size=8).hexdigest()


def write(
    *, seat: Seat, key: str, chapter: Chapter, rule: Rule, replacing: str, revision: str
) -> None:
    def order(play: Play) -> None:
        theirs = play.table.house.rules(chapter).get(replacing)
        if theirs and revision_of(chapter, theirs) != revision:
            raise Conflict(theirs)
        house_rules.write(play, chapter, rule, replacing)

    perform(seat=seat, key=key, order=order)


def remove(*, seat: Seat, key: str, chapter: Chapter, rule_key: str) -> None:
    perform(seat=seat, key=key, order=partial(house_rules.remove, chapter=chapter, key=rule_key))


def set_options(*, seat: Seat, key: str, chosen: Mapping[str, Any]) -> None:
    perform(seat=seat, key=key, order=partial(house_rules.set_options, **chosen))


def set_prices(*, seat: Seat, key: str, prices: Mapping[str, int | None]) -> None:
    perform(seat=seat, key=key, order=partial(house_rules.set_prices, prices=prices))


def pack_of(campaign: Campaign) -> Pack:
    options, house = house_at(campaign.id)
    return Pack(house, options)


def take_pack(*, seat: Seat, key: str, pack: Pack, with_options: bool = True) -> None:
    options = pack.options if with_options else None
    order = partial(house_rules.take_pack, pack=pack.house, options=options)
    perform(seat=seat, key=key, order=order)
