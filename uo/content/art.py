"""From a drawing to a square of a few flat colours."""

import io
from typing import NamedTuple

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

Colour = tuple[int, int, int]

BACKGROUND = 0

_RENDER_SIDE = 384
_OPAQUE = 128
_SMALLEST_SHARE = 0.0008
"""Below this share of the subject, a colour is only the blur between two others."""
_SAME_COLOUR = 30


class FlatArt(NamedTuple):
    pixels: NDArray[np.intp]
    """Rows of indexes into the palette."""

    palette: list[Colour]
    """White for BACKGROUND, then the subject's colours, commonest first."""


def flat_art(svg: str, side: int = 256, colours: int = 7, margin: float = 0.0) -> FlatArt:
    """Centre a drawing in a square, with `margin` of the side left clear at each edge."""
    rgba = np.asarray(_framed(_render(svg), side, margin))
    inside = rgba[..., 3] >= _OPAQUE
    shades, shade_at, counts = np.unique(
        rgba[inside][:, :3].astype(int), axis=0, return_inverse=True, return_counts=True
    )
    palette = _palette(shades, counts, colours)
    nearest = np.linalg.norm(shades[:, None] - palette, axis=2).argmin(axis=1)
    pixels = np.full((side, side), BACKGROUND, dtype=np.intp)
    pixels[inside] = nearest[shade_at] + 1
    return FlatArt(pixels, [(255, 255, 255), *map(tuple, palette.tolist())])


def hex_colour(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def luminance(colour: Colour) -> float:
    """From 0 for black to 1 for white."""
    red, green, blue = colour
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def _render(svg: str) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg, width=_RENDER_SIDE, skip_system_fonts=True, shape_rendering="crisp_edges"
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _framed(image: Image.Image, side: int, margin: float) -> Image.Image:
    subject = image.crop(image.getbbox())
    scale = side * (1 - 2 * margin) / max(subject.size)
    width, height = (2 * max(1, round(length * scale / 2)) for length in subject.size)
    square = Image.new("RGBA", (side, side))
    corner = ((side - width) // 2, (side - height) // 2)
    square.paste(subject.resize((width, height), Image.Resampling.NEAREST), corner)
    return square


def _palette(shades: NDArray[np.intp], counts: NDArray[np.intp], most: int) -> NDArray[np.intp]:
    """Choose from the drawing's own colours, favouring those both common and unlike the rest."""
    weights = np.sqrt(counts) * (counts >= _SMALLEST_SHARE * counts.sum())
    chosen = [int(counts.argmax())]
    while len(chosen) < most:
        gaps = np.linalg.norm(shades[:, None] - shades[chosen], axis=2).min(axis=1)
        worth = weights * gaps * (gaps > _SAME_COLOUR)
        if not worth.any():
            break
        chosen.append(int(worth.argmax()))
    return shades[sorted(chosen, key=lambda shade: -counts[shade])]
