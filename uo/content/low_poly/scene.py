"""A drawing made ready for meshing: set on a backdrop, its smallest details put aside."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from uo.content.art import BACKGROUND, Colour, flat_art
from uo.content.low_poly.mesh import LABELS, PIXELS, PIXELS_A_UNIT, Floats
from uo.engines.grid import grid_of
from uo.engines.stream import Stream

Pixels = NDArray[np.intp]

# None is near white or black, so that a filled triangle stands out from the paper in any theme.
_BACKDROPS: list[Colour] = [
    (166, 212, 238),
    (248, 218, 160),
    (178, 224, 196),
    (246, 196, 188),
    (204, 194, 236),
    (58, 82, 132),
    (36, 104, 112),
]
_MARGIN = 0.06
_LARGEST_DETAIL = 110
_SMALLEST_DETAIL = 7
_WIDEST_DETAIL = 20
_DETAIL_CORNERS = 8
_DETAIL_CONTRAST = 70
_MOST_DETAILS = 14
_THIN_BLUR = 5
_THIN_WEIGHT = 4.0
_OUTSKIRTS_BLUR, _OUTSKIRTS_BELOW, _OUTSKIRTS_WEIGHT = 2, 0.02, 3


class Detail(NamedTuple):
    """An eye, a seed or a button: too small for a triangle, so painted on at the end."""

    colour: Colour
    outline: list[float]
    """x and y in turn, in the board's units."""


class Scene(NamedTuple):
    pixels: Pixels
    palette: list[Colour]
    details: list[Detail]


def stage(svg: str, stream: Stream) -> Scene:
    pixels, palette = flat_art(svg, PIXELS, LABELS - 1, _MARGIN)
    palette[BACKGROUND] = _backdrop(pixels, palette, stream)
    details = list(_lift_details(pixels, palette))
    return Scene(pixels, palette, details[::-1][:_MOST_DETAILS])


def blurred(mask: NDArray[np.bool_], radius: float) -> Floats:
    image = Image.fromarray(mask.astype(np.uint8) * 255).filter(ImageFilter.GaussianBlur(radius))
    return np.asarray(image, dtype=np.float32) / np.float32(255)


def row_sums(scene: Scene) -> Floats:
    """Sum each label along the rows. A pixel weighs more the thinner its feature is."""
    sums = np.zeros((PIXELS, PIXELS + 1, LABELS), dtype=np.float32)
    # Without this, tails and ears borrow a dot from the frame and grow spikes towards it.
    outskirts = blurred(scene.pixels != BACKGROUND, _OUTSKIRTS_BLUR) < _OUTSKIRTS_BELOW
    outskirts &= scene.pixels == BACKGROUND
    for label in range(len(scene.palette)):
        mask = scene.pixels == label
        thinness = np.clip(1 - blurred(mask, _THIN_BLUR) / 0.7, 0, 1)
        weights = mask * (1 + _THIN_WEIGHT * thinness)
        weights[outskirts] *= _OUTSKIRTS_WEIGHT
        sums[:, 1:, label] = np.cumsum(weights, axis=1)
    return sums


def confusion(scene: Scene) -> Floats:
    """Price each wrong colour. To confuse the subject with its backdrop costs most."""
    colours = np.array(scene.palette)
    gaps = np.linalg.norm(colours[:, None] - colours, axis=2)
    costs = np.full((LABELS, LABELS), 9, dtype=np.float32)
    costs[: len(colours), : len(colours)] = np.clip(gaps / 220, 0.15, 0.85)
    costs[BACKGROUND, : len(colours)] = costs[: len(colours), BACKGROUND] = 1
    np.fill_diagonal(costs[: len(colours)], 0)
    return costs


def _backdrop(pixels: Pixels, palette: list[Colour], stream: Stream) -> Colour:
    """Pick among the backdrops that stand out best from the subject's rim."""
    inside = pixels != BACKGROUND
    rim = np.array(palette)[pixels[inside & (blurred(inside, 2) < 0.9)]]
    gaps = np.linalg.norm(rim[:, None] - np.array(_BACKDROPS), axis=2)
    contrast = np.minimum(gaps / 130, 1) ** 2
    scores = contrast.mean(axis=0)
    return _BACKDROPS[stream.pick(np.flatnonzero(scores >= 0.95 * scores.max()).tolist())]


def _lift_details(pixels: Pixels, palette: list[Colour]) -> Iterator[Detail]:
    """Paint over each tiny patch, smallest first, and yield those that would be missed."""
    grid = grid_of(PIXELS, PIXELS)
    flat = pixels.reshape(-1)
    for patch in sorted(grid.patches(flat.tolist()), key=len):
        if len(patch) > _LARGEST_DETAIL:
            return
        ys, xs = np.divmod(patch, PIXELS)
        label = flat[patch[0]]
        around = flat[list({near for cell in patch for near in grid.neighbours[cell]} - {*patch})]
        ground = np.bincount(around).argmax()
        enclosed = (around != BACKGROUND).mean() > 0.8 or (around == BACKGROUND).all()
        if not enclosed or max(np.ptp(xs), np.ptp(ys)) > _WIDEST_DETAIL:
            continue
        outline = _outline(xs, ys)
        if _area(outline) * PIXELS_A_UNIT**2 > 1.5 * len(patch):
            continue
        flat[patch] = ground
        contrast = np.linalg.norm(np.subtract(palette[label], palette[ground]))
        if len(patch) >= _SMALLEST_DETAIL and contrast > _DETAIL_CONTRAST:
            yield Detail(palette[label], outline.round(1).reshape(-1).tolist())


def _outline(xs: Pixels, ys: Pixels) -> NDArray[np.float64]:
    """Wrap some pixels in a polygon, through the farthest of them in each of a few directions."""
    angles = np.arange(_DETAIL_CORNERS) * 2 * np.pi / _DETAIL_CORNERS
    directions = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    middles = np.stack([xs, ys], axis=1) + 0.5
    reach = middles @ directions.T
    farthest = reach > reach.max(axis=0) - 0.01
    corners = farthest.T @ middles / farthest.sum(axis=0)[:, None] + 0.7 * directions
    return np.asarray(corners / PIXELS_A_UNIT)


def _area(outline: NDArray[np.float64]) -> float:
    xs, ys = outline.T
    return float(abs(xs @ np.roll(ys, 1) - ys @ np.roll(xs, 1)) / 2)
