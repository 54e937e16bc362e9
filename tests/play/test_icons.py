import re
from pathlib import Path

from palantir.play import places
from palantir.wording.kids.pictures import PICTURES

PLACES = [each.icon for each in vars(places).values() if isinstance(each, places.Place)]


def test_the_sprite_holds_every_icon_that_a_template_or_a_picture_names():
    pages = "".join(page.read_text("utf-8") for page in Path("templates").rglob("*.html"))
    named = {*re.findall(r'{% icon "([\w-]+)"', pages), *PICTURES.values(), *PLACES}
    drawn = set(re.findall(r'id="([\w-]+)"', Path("static/icons.svg").read_text("utf-8")))
    assert named - drawn == set()
