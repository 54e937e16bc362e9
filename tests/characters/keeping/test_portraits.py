import random
import struct
import zlib
from io import BytesIO

import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from characters.keeping import pictures
from characters.keeping.portraits import picture_url, portrait_urls
from characters.models import Portrait
from palantir.campaigns import live
from palantir.rules.refusal import Refusal
from tests.campaigns.cast import browser_of, gather, guest
from tests.characters.keeping.cast import picture, plain, post, seated, upload


def opened(data):
    return Image.open(BytesIO(data))


def claiming(width, height):
    """A tiny PNG whose header says that it is huge."""
    png, header = picture(), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_a_photo_is_turned_upright_and_forgets_where_it_was_taken():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.ImageDescription] = "12 Bagshot Row"
    made = pictures.developed(picture((2000, 1000), "JPEG", exif=exif, comment="Bagshot"))

    assert opened(made.picture).size == (384, 768)
    assert not opened(made.picture).getexif()
    assert b"Bagshot" not in made.picture + made.avatar


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "seen"),
    [
        ("PNG", "RGBA", (0, 0, 0, 0), (255, 252, 245)),
        ("PNG", "I;16", 32768, (128, 128, 128)),
        ("PNG", "1", 0, (0, 0, 0)),
        ("GIF", "RGB", "teal", (0, 128, 128)),
        ("JPEG", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
        ("WEBP", "RGB", "teal", (0, 128, 128)),
    ],
)
def test_colours_survive_whatever_the_kind_of_picture(kind, mode, colour, seen):
    made = pictures.developed(picture((900, 900), kind, colour, mode))
    assert opened(made.picture).getpixel((9, 9)) == pytest.approx(seen, abs=4)


def test_an_avatar_is_about_two_kilobytes_even_of_noise():
    noise = BytesIO()
    Image.frombytes("RGB", (88, 88), random.Random(1).randbytes(88 * 88 * 3)).save(noise, "PNG")
    avatar = pictures.developed(noise.getvalue()).avatar
    assert opened(avatar).size == (88, 88)
    assert len(avatar) <= 2_200


def test_an_exported_picture_is_encoded_again_only_if_it_could_hide_something():
    ours = pictures.developed(picture()).picture
    assert pictures.restored(ours).picture == ours
    assert b"stowaway" not in pictures.restored(ours + b"stowaway").picture
    assert b"stowaway" not in pictures.restored(picture(kind="WEBP", xmp=b"stowaway")).picture


@given(st.sampled_from(["PNG", "JPEG", "WEBP", "GIF"]), st.integers(0, 400), st.binary(max_size=4))
def test_a_corrupt_picture_is_read_or_refused(kind, at, junk):
    whole = picture(kind=kind)
    at %= len(whole)
    try:
        made = pictures.developed(whole[:at] + junk + whole[at + 2 :])
    except Refusal as refusal:
        assert refusal.reason in ("not_a_picture", "picture_too_large")
    else:
        assert opened(made.avatar).size == (88, 88)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(None, "Choose a file.", id="none"),
        pytest.param(b"<svg xmlns='http://www.w3.org/2000/svg'/>", "cannot be read", id="svg"),
        pytest.param(picture((900, 900), "JPEG")[:700], "cannot be read", id="cut short"),
        pytest.param(picture() + bytes(10_000_000), "over 10 MB", id="heavy"),
        pytest.param(claiming(8_000, 7_000), "over 50 megapixels", id="large"),
        pytest.param(claiming(60_000, 60_000), "over 50 megapixels", id="bomb"),
    ],
)
def test_a_bad_upload_is_refused_beside_its_field_and_the_portrait_stays(party, data, reason):
    maelis = seated(party.alice)
    before = picture_url(maelis)
    answer = post(party.alice.user, "hero_portrait", maelis, file=upload(data) if data else "")

    assert answer.status_code == 422
    assert reason in answer.text.partition('id="file-problem"')[2]
    assert picture_url(maelis) == before


def test_a_new_portrait_has_a_new_address_and_the_table_is_told(party, monkeypatch):
    maelis, pinged = seated(party.alice), []
    old = picture_url(maelis)
    monkeypatch.setattr(live, "ping", pinged.append)
    post(party.alice.user, "hero_portrait", maelis, file=upload(picture(colour="red")))

    bruno = browser_of(party.bruno.user)
    new = bruno.get(picture_url(maelis))
    assert opened(new.content).getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=4)
    assert {"private", "immutable"} <= set(new["Cache-Control"].split(", "))
    assert bruno.get(old).status_code == 404
    assert pinged == [party.campaign.id]


def test_a_portrait_can_be_removed(party):
    maelis = seated(party.alice)
    post(party.alice.user, "hero_portrait", maelis, remove="")
    assert not Portrait.objects.exists()


def test_a_portrait_is_served_to_its_table_alone(party):
    maelis, elsewhere = seated(party.alice), gather()
    for address in (picture_url(maelis), portrait_urls(party.campaign.id)[maelis.id]):
        assert browser_of(party.bruno.user).get(address).status_code == 200
        assert browser_of(guest()).get(address).status_code == 404
        assert Client().get(address).status_code == 404
        through_their_own = address.replace(party.campaign.id, elsewhere.campaign.id)
        assert browser_of(elsewhere.gwen.user).get(through_their_own).status_code == 404


def test_avatars_are_listed_in_one_query_that_loads_no_image(party, django_assert_num_queries):
    maelis = seated(party.alice)
    seated(party.bruno, plain())
    with django_assert_num_queries(1) as queries:
        assert list(portrait_urls(maelis.campaign_id)) == [maelis.id]
    assert '"avatar"' not in queries[0]["sql"]
    assert '"picture"' not in queries[0]["sql"]
