"""Turns whatever was uploaded into a small WebP image that carries nothing but pixels."""

import struct
from io import BytesIO

from PIL import Image, ImageOps

from palantir.rules import limits
from palantir.rules.refusal import Refusal
from palantir.web.files import Upload

# Pillow reads dozens more, some of them by running other programs.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
PAPER = "#fffcf5"  # shows through a transparent picture
PICTURE = Upload(limits.PORTRAIT_BYTES, "picture_too_heavy", accept="image/*")


def decoded(data: bytes, *, side: int) -> Image.Image:
    if len(data) > limits.PORTRAIT_BYTES:
        raise Refusal("picture_too_heavy", most=limits.PORTRAIT_BYTES // 10**6)
    too_large = Refusal("picture_too_large", most=limits.PORTRAIT_PIXELS // 10**6)
    try:
        # Opening reads the header alone, so a huge picture is refused before it takes any memory.
        image = Image.open(BytesIO(data), formats=FORMATS)
        if image.width * image.height <= limits.PORTRAIT_PIXELS:
            return _upright_and_small(image, side)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except Exception as error:  # each of Pillow's decoders fails in a way of its own
        raise Refusal("not_a_picture") from error
    raise too_large


def _upright_and_small(image: Image.Image, side: int) -> Image.Image:
    if image.mode == "I;16":  # converting would clip it to white
        image = image.point(lambda grey: grey / 256).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:  # cannot be scaled smoothly
        image = image.convert("RGBA")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    # A fresh canvas has none of the upload's metadata.
    canvas = Image.new("RGB", upright.size, PAPER)
    canvas.paste(upright, mask=upright)
    return canvas


def webp(image: Image.Image, *, quality: int) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=quality)
    return encoded.getvalue()


def is_ours(data: bytes, *, side: int) -> bool:
    """Whether this is WebP's simple form: one chunk of image, and so no room for metadata."""
    sizes = max(0, len(data) - 8), max(0, len(data) - 20)
    header = struct.pack("<4sI8sI", b"RIFF", sizes[0], b"WEBPVP8 ", sizes[1])
    if not data.startswith(header) or len(data) > side**2:
        return False
    try:
        return max(Image.open(BytesIO(data), formats=["WEBP"]).size) <= side
    except (OSError, Image.DecompressionBombError):
        return False
