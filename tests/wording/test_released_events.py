"""A journal keeps its events for good. The sample holds those of the first release."""

import json
from pathlib import Path

import pytest
from django.utils.translation import override

from palantir.campaigns.games import GAMES
from palantir.campaigns.ids import new_id
from tests.play.cast import Gathering

SAMPLE = Path(__file__).with_name("events-version-1.jsonl")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_the_journal_still_tells_them(db, game, language):
    lines = map(json.loads, SAMPLE.read_text("utf-8").splitlines())
    events = [line | {"audience": "all"} for line in lines if line.pop("game") in (game, "any")]
    table = Gathering(game)
    table.campaign.entries.create(key=new_id(), seat_name="Gwen", public=True, events=events)

    page = table.browser(table.alice).get(
        table.url("journal"), headers={"Accept-Language": language}
    )

    with override(language):
        sentences = [GAMES[game].says.event(event["kind"], event["data"]) for event in events]
    assert len(sentences) > 50
    assert [sentence for sentence in sentences if sentence not in page.text] == []
