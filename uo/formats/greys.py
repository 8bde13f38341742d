"""An uploaded picture as a few greys, for the editor to trace. It imports Pillow."""

from typing import IO, NamedTuple

from PIL import Image, ImageChops, ImageOps

from uo.engines.shapes import LARGEST_SIDE
from uo.lib import uploaded_picture
from uo.lib.refusal import Refusal

LONGEST_SIDE = 4 * LARGEST_SIDE
_READ_SIDE = 4 * LONGEST_SIDE
"""Larger, so that a small subject is still sharp once its border is gone."""

_WHITE = 255
_LIGHTEST_CUT_OUT = 150
_PLAIN = 16
"""Greys that differ by no more than this count as one, in a border or a blank picture."""


class Greys(NamedTuple):
    w: int
    h: int
    greys: list[int]
    """From 0 for black to 255 for white, row by row."""


def read(file: IO[bytes], most_bytes: int) -> Greys:
    """Give a picture without its plain border. What cannot be traced raises a `Refusal`."""
    grey = _on_white(uploaded_picture.read(file, _READ_SIDE, most_bytes))
    if not _is_varied(grey):
        raise Refusal("That picture is all one shade, so there is nothing to trace.")
    grey = ImageOps.autocontrast(_without_border(grey))
    grey.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BOX)
    return Greys(grey.width, grey.height, list(grey.tobytes()))


def _on_white(picture: Image.Image) -> Image.Image:
    grey, opacity = picture.convert("L"), picture.getchannel("A")
    if 0 in opacity.tobytes():
        # Darkened, or a white shape on a clear ground would vanish.
        grey = grey.point(lambda shade: shade * _LIGHTEST_CUT_OUT // _WHITE)
    return Image.composite(grey, Image.new("L", grey.size, _WHITE), opacity)


def _without_border(grey: Image.Image) -> Image.Image:
    ground = Image.new("L", grey.size, grey.getpixel((0, 0)))
    subject = ImageChops.difference(grey, ground).point(lambda gap: _WHITE * (gap > _PLAIN))
    cropped = grey.crop(subject.getbbox())
    return cropped if _is_varied(cropped) else grey


def _is_varied(grey: Image.Image) -> bool:
    shades = grey.tobytes()
    return max(shades) - min(shades) > _PLAIN
