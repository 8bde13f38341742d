"""Laying a grid over flat art, where it cuts through the fewest edges."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from uo.content.art import BACKGROUND, FlatArt, luminance
from uo.engines.grid import grid_of

ART_SIDE = 240

_SCALES = (0.92, 0.96, 1.0, 1.04, 1.08)
_SHIFTS = (0.0, 0.25, 0.5, -0.25)
_MIRRORED_SHIFTS = (0.0, 0.5)
_SYMMETRIC = 0.95
_COVERED = 0.45
_CROPPING_COST = 3.0

_SPOT_STEP = 4
"""Spots are looked for in every fourth pixel."""
_SPOT_AREAS = range(3, 45)
_SPOT_LUMINANCE = 0.3
_MOST_SPOTS = 8


class Mosaic(NamedTuple):
    cells: NDArray[np.intp]
    """Rows of indexes into the art's palette."""

    spots: NDArray[np.bool_]
    """The cells that hold an eye, a seed or a button."""

    blur: float
    """The share of the subject that lies in cells of another colour, or off the grid."""


class _Spot(NamedTuple):
    x: float
    y: float
    colour: int


def mosaics(art: FlatArt, size: int) -> list[Mosaic]:
    """Try the grid at several scales and shifts, and list the results, crispest first."""
    pixels = art.pixels
    subject = pixels != BACKGROUND
    symmetric = (pixels == pixels[:, ::-1])[subject].mean() >= _SYMMETRIC
    if symmetric:
        left = pixels[:, : ART_SIDE // 2]
        pixels = np.hstack([left, left[:, ::-1]])

    layers = pixels[..., None] == np.arange(1, len(art.palette))
    totals = np.pad(layers.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0), (0, 0)))
    spots = _find_spots(FlatArt(pixels, art.palette))
    tries = product(_SCALES, _MIRRORED_SHIFTS if symmetric else _SHIFTS, _SHIFTS)
    laid = [
        _lay(totals, spots, _edges(size, scale, across), _edges(size, scale, down))
        for scale, across, down in tries
    ]
    return sorted(laid, key=lambda mosaic: mosaic.blur)


def _edges(size: int, scale: float, shift: float) -> NDArray[np.intp]:
    """Where the grid's lines fall, in pixels. Rounding from the middle keeps them symmetric."""
    from_middle = (np.arange(size + 1) - size / 2 + shift) * ART_SIDE / (size * scale)
    return np.asarray(np.rint(from_middle) + ART_SIDE // 2, dtype=np.intp)


def _lay(
    totals: NDArray[np.intp], spots: list[_Spot], xs: NDArray[np.intp], ys: NDArray[np.intp]
) -> Mosaic:
    """`totals` counts each colour's pixels above and left of every point."""
    corners = totals[np.ix_(ys.clip(0, ART_SIDE), xs.clip(0, ART_SIDE))]
    counts = np.diff(np.diff(corners, axis=0), axis=1)
    areas = np.outer(np.diff(ys), np.diff(xs))
    covered = counts.sum(axis=2)
    inside = covered > _COVERED * areas
    cells = np.where(inside, counts.argmax(axis=2) + 1, BACKGROUND)

    astray = np.where(inside, areas - counts.max(axis=2), covered).sum()
    whole = totals[-1, -1].sum()
    blur = float(astray + _CROPPING_COST * (whole - covered.sum())) / whole

    spotted = np.zeros_like(inside)
    for spot in spots:
        if xs[0] < spot.x < xs[-1] and ys[0] < spot.y < ys[-1]:
            cell = (np.searchsorted(ys, spot.y) - 1, np.searchsorted(xs, spot.x) - 1)
            if inside[cell]:
                cells[cell] = spot.colour
                spotted[cell] = True
    return Mosaic(cells, spotted, blur)


def _find_spots(art: FlatArt) -> list[_Spot]:
    """Find the small, round, dark patches that a face cannot do without."""
    coarse = art.pixels[_SPOT_STEP // 2 :: _SPOT_STEP, _SPOT_STEP // 2 :: _SPOT_STEP]
    grid = grid_of(*coarse.shape)
    colours = coarse.ravel().tolist()
    spots = []
    for patch in grid.patches(colours):
        colour = colours[patch[0]]
        if len(patch) not in _SPOT_AREAS or luminance(art.palette[colour]) > _SPOT_LUMINANCE:
            continue
        ys, xs = np.divmod(patch, grid.width)
        is_round = 2 * len(patch) >= (max(np.ptp(xs), np.ptp(ys)) + 1) ** 2
        around = {colours[beside] for cell in patch for beside in grid.neighbours[cell]}
        if is_round and BACKGROUND not in around:
            x, y = ((float(places.mean()) + 0.5) * _SPOT_STEP for places in (xs, ys))
            spots.append(_Spot(x, y, colour))
    return spots if len(spots) <= _MOST_SPOTS else []
