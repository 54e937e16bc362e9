"""Turns whatever was uploaded into two small WebP images that carry nothing but pixels."""

import struct
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageOps

from palantir.rules import limits
from palantir.rules.refusal import Refusal

# Pillow reads dozens more, some of them by running other programs.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
PICTURE_SIDE = 768
AVATAR_SIDE = 88  # 44 px on a screen of double density
AVATAR_BYTES = 2_200
PAPER = "#fffcf5"  # shows through a transparent picture


@dataclass(frozen=True)
class Pictures:
    picture: bytes
    avatar: bytes


def developed(upload: bytes) -> Pictures:
    image = _decoded(upload)
    return Pictures(_webp(image, quality=82), _avatar(image))


def restored(exported: bytes) -> Pictures:
    """A picture that we encoded is kept as it is: each new encoding would blur it a little."""
    image = _decoded(exported)
    if _only_pixels(exported) and Image.open(BytesIO(exported)).size == image.size:
        return Pictures(exported, _avatar(image))
    return Pictures(_webp(image, quality=82), _avatar(image))


def _only_pixels(data: bytes) -> bool:
    """Whether this is WebP's simple form: one chunk of image, and so no room for metadata."""
    header = struct.pack("<4sI8sI", b"RIFF", len(data) - 8, b"WEBPVP8 ", max(0, len(data) - 20))
    return data.startswith(header) and len(data) <= PICTURE_SIDE**2


def _decoded(data: bytes) -> Image.Image:
    if len(data) > limits.PORTRAIT_BYTES:
        raise Refusal("picture_too_heavy", most=limits.PORTRAIT_BYTES // 10**6)
    too_large = Refusal("picture_too_large", most=limits.PORTRAIT_PIXELS // 10**6)
    try:
        # Opening reads the header alone, so a huge picture is refused before it takes any memory.
        image = Image.open(BytesIO(data), formats=FORMATS)
        if image.width * image.height <= limits.PORTRAIT_PIXELS:
            return _upright_and_small(image)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except Exception as error:  # each of Pillow's decoders fails in a way of its own
        raise Refusal("not_a_picture") from error
    raise too_large


def _upright_and_small(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # converting would clip it to white
        image = image.point(lambda grey: grey / 256).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:  # cannot be scaled smoothly
        image = image.convert("RGBA")
    image.thumbnail((PICTURE_SIDE, PICTURE_SIDE), Image.Resampling.LANCZOS)
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    # A fresh canvas has none of the upload's metadata.
    canvas = Image.new("RGB", upright.size, PAPER)
    canvas.paste(upright, mask=upright)
    return canvas


def _avatar(image: Image.Image) -> bytes:
    # In a tall picture, the face is nearer the top than the middle.
    square = ImageOps.fit(
        image, (AVATAR_SIDE, AVATAR_SIDE), Image.Resampling.LANCZOS, centering=(0.5, 0.2)
    )
    for quality in (80, 65, 50, 30, 10, 0):
        if len(avatar := _webp(square, quality=quality)) <= AVATAR_BYTES:
            break
    return avatar


def _webp(image: Image.Image, *, quality: int) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=quality)
    return encoded.getvalue()
