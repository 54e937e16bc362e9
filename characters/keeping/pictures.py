"""Turns whatever was uploaded into two small WebP images that carry nothing but pixels."""

from dataclasses import dataclass

from PIL import Image, ImageOps

from palantir.campaigns.pictures import decoded, is_ours, webp

PICTURE_SIDE = 768
AVATAR_SIDE = 88  # 44 px on a screen of double density
AVATAR_BYTES = 2_200


@dataclass(frozen=True)
class Pictures:
    picture: bytes
    avatar: bytes


def developed(upload: bytes) -> Pictures:
    image = decoded(upload, side=PICTURE_SIDE)
    return Pictures(webp(image, quality=82), _avatar(image))


def restored(exported: bytes) -> Pictures:
    """A picture that we encoded is kept as it is: each new encoding would blur it a little."""
    if not is_ours(exported, side=PICTURE_SIDE):
        return developed(exported)
    return Pictures(exported, _avatar(decoded(exported, side=PICTURE_SIDE)))


def _avatar(image: Image.Image) -> bytes:
    # In a tall picture, the face is nearer the top than the middle.
    square = ImageOps.fit(
        image, (AVATAR_SIDE, AVATAR_SIDE), Image.Resampling.LANCZOS, centering=(0.5, 0.2)
    )
    for quality in (80, 65, 50, 30, 10, 0):
        if len(avatar := webp(square, quality=quality)) <= AVATAR_BYTES:
            break
    return avatar
