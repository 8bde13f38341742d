"""From an uploaded picture to the masthead's logo and the icons. It imports Pillow."""

import io
import math
from typing import IO, Any

from PIL import Image, ImageDraw, ImageOps

from uo.branding.brand import LARGEST_LOGO, Logo, Tone
from uo.branding.colours import LIGHT, Colour
from uo.lib import uploaded_picture
from uo.lib.refusal import Refusal

READ_AT = 1024
MASTHEAD = (72, 30)
SHARPNESS = 4
"""The masthead's copy has this many pixels to a CSS pixel, which does for previews too."""

FAVICON_SIDE = 64
ICON_SIDES = (192, 512)

SAFE_CIRCLE = 0.8
"""A phone may crop an app's icon to a circle of this much of its width."""

_DARK_BELOW, _LIGHT_ABOVE = 90, 200


def from_upload(file: IO[bytes]) -> Logo:
    picture = uploaded_picture.read(file, READ_AT, LARGEST_LOGO)
    if not picture.getbbox():
        raise Refusal("That picture is wholly transparent, so there would be nothing to see.")
    picture = picture.crop(picture.getbbox())
    tone = _tone_of(picture)
    ground = LIGHT.ink if tone == "light" else LIGHT.paper
    small = fitted(picture, *(side * SHARPNESS for side in MASTHEAD))
    files = {
        "logo.webp": written(small, "WEBP", quality=90),
        "favicon.png": written(_favicon(picture, None if tone == "mixed" else ground), "PNG"),
    }
    for side in ICON_SIDES:
        files[f"icon-{side}.png"] = written(_app_icon(picture, side, ground), "PNG")
    return Logo(files, fitted(small, *MASTHEAD).size, tone)


def fitted(picture: Image.Image, width: float, height: float) -> Image.Image:
    """Scale a picture up or down to fit a box. Even a hairline keeps a pixel."""
    scale = min(width / picture.width, height / picture.height)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(size, Image.Resampling.LANCZOS)


def _tone_of(picture: Image.Image) -> Tone:
    """Tell whether a third of what is drawn would be lost on one theme's paper."""
    drawn = picture.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
    greys = ImageOps.grayscale(picture).histogram(drawn)
    if sum(greys) > 0.98 * picture.width * picture.height:
        return "mixed"  # it brings its own ground
    dark, light = sum(greys[:_DARK_BELOW]), sum(greys[_LIGHT_ABOVE:])
    if max(dark, light) <= sum(greys) / 3:
        return "mixed"
    return "dark" if dark >= light else "light"


def _favicon(picture: Image.Image, ground: Colour | None) -> Image.Image:
    icon = Image.new("RGBA", (FAVICON_SIDE, FAVICON_SIDE))
    room = FAVICON_SIDE
    if ground:
        ImageDraw.Draw(icon).rounded_rectangle((0, 0, room - 1, room - 1), room // 5, ground)
        room -= room // 6
    return centred(fitted(picture, room, room), icon)


def _app_icon(picture: Image.Image, side: int, ground: Colour) -> Image.Image:
    scale = SAFE_CIRCLE * side / math.hypot(*picture.size)
    inside = fitted(picture, picture.width * scale, picture.height * scale)
    return centred(inside, Image.new("RGBA", (side, side), ground)).convert("RGB")


def centred(picture: Image.Image, ground: Image.Image) -> Image.Image:
    corner = (ground.width - picture.width) // 2, (ground.height - picture.height) // 2
    ground.alpha_composite(picture, corner)
    return ground


def written(picture: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
