"""Whatever a file holds: a campaign whose pages open, or a reason and nothing created."""

import gzip
import json
from io import BytesIO

import pytest
from django.db import transaction
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign
from palantir.campaigns.problems import Problem
from palantir.play.games import KEYS
from palantir.play.keeping.files.importing import import_campaign
from palantir.play.keeping.files.reading import CampaignFile
from tests.campaigns.cast import browser_of, guest
from tests.keeping.cast import exported, furnished, lines_of, packed

ODD = [None, True, -1, 0, 1.5, 30_000, 10**30, "", "\0", "\ud800", "3", "x" * 2000, [], {}, [[]]]
VALUES = st.sampled_from(ODD) | st.recursive(
    st.integers() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


def slots(value):
    """Every place in some JSON, as its container and its key."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


def pages_of(gm):
    campaign = gm.campaign
    for hero in campaign.characters.all():
        yield from (reverse(r, args=[campaign.id, hero.id]) for r in ("story", "print_hero"))
    for table in campaign.random_tables.all():
        yield reverse("table_as_csv", args=[campaign.id, table.id])
    for route in ("export_journal", "recaps", "initiative_sheet", "session_zero", "new_hero"):
        yield reverse(route, args=[campaign.id])


def try_importing(data):
    with transaction.atomic():
        before, user = Campaign.objects.count(), guest()
        try:
            file = CampaignFile(BytesIO(data))
            gm = import_campaign(file=file, key=new_id(), importer=lambda: user)
        except Problem as problem:
            assert problem.sentence.encode() and Campaign.objects.count() == before
        else:
            for seat in (gm, *gm.campaign.seats.exclude(id=gm.id)[:1]):
                browser = browser_of(seat.user)
                for page in pages_of(gm) if seat.is_gm else [gm.campaign.get_absolute_url()]:
                    assert b"".join(browser.get(page))
        transaction.set_rollback(True)


@pytest.mark.parametrize("game", KEYS)
def test_any_value_anywhere_gives_a_campaign_or_a_reason(db, game):
    original = json.dumps(lines_of(exported(furnished(game).gwen)))

    @settings(max_examples=8)
    @given(st.randoms(use_true_random=False), VALUES)
    def mutate(random, value):
        lines = json.loads(original)
        container, key = random.choice(list(slots(lines)))
        if random.random() < 0.2:
            del container[key]
        else:
            container[key] = value
        try_importing(packed(lines))

    mutate()


def test_any_bytes_give_a_reason(db):
    header = packed([{"format": "compagnon-campaign", "version": 1, "game": KEYS[0], "seat": ""}])

    @settings(max_examples=60)
    @given(st.sampled_from([b"", header[:12], header]), st.binary(), st.booleans())
    def read(start, rest, pack):
        with pytest.raises(Problem):
            file = CampaignFile(BytesIO(start + (gzip.compress(rest) if pack else rest)))
            import_campaign(file=file, key=new_id(), importer=guest)

    read()
