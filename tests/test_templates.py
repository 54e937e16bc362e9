import re
from pathlib import Path

TEMPLATES = Path(__file__).parent.parent / "templates"


def test_every_template_that_another_names_exists():
    """Django finds out only when the page is asked for."""
    named = {
        name
        for path in TEMPLATES.rglob("*.html")
        for name in re.findall(r'{% (?:include|extends) "([^"]+)"', path.read_text())
    }
    assert "base.html" in named
    assert [name for name in named if not (TEMPLATES / name).exists()] == []
