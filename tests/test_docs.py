import re
from pathlib import Path

import pytest

from tests.translations import read_catalogue

GUIDES = {"players": "id", "gms": "id", "joueurs": "string", "mj": "string"}


@pytest.mark.parametrize(("guide", "side"), GUIDES.items())
def test_a_guide_names_only_what_is_on_the_screen(guide, side):
    labels = {getattr(message, side) for message in read_catalogue(Path())}
    named = set(re.findall(r"\*\*(.+?)\*\*", Path(f"docs/guides/{guide}.md").read_text("utf-8")))
    assert named
    assert named - labels == set()


def test_every_link_in_the_docs_leads_to_a_file():
    links = [
        page.parent / target
        for page in (Path("README.md"), *Path("docs").rglob("*.md"))
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
