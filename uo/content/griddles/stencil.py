"""Turning a mosaic into black and white, keeping as much of the drawing as two tones can."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from uo.content.art import BACKGROUND, Colour, luminance
from uo.content.griddles.mosaic import Mosaic

Cells = NDArray[np.bool_]

_FULL_CONTRAST = 120
_FALSE_EDGE_COST = 0.2
_LONE_CELL_COST = 1.0
_DARK_AS_BLACK = 0.15
_FILL = (0.35, 0.62)
_FILL_COST = 8.0


class Stencil(NamedTuple):
    black: Cells
    merit: float


def stencils(mosaic: Mosaic, palette: list[Colour]) -> list[Stencil]:
    """Try each split of the palette into black and white, and list the results, best first."""
    subject = mosaic.cells != BACKGROUND
    rim = subject & (_black_neighbours(subject) < 4)
    splits = np.arange(0, 2 ** len(palette), 2)
    black = (splits[:, None, None] >> mosaic.cells & 1).astype(bool) | rim
    # An eye shows as the opposite of what surrounds it.
    black = np.where(mosaic.spots & ~rim, _black_neighbours(black) < 3, black)
    black = np.unique(black, axis=0)
    merits = _merits(black, mosaic, palette)
    return [Stencil(black[i], float(merits[i])) for i in np.argsort(-merits, kind="stable")]


def _merits(black: Cells, mosaic: Mosaic, palette: list[Colour]) -> NDArray[np.float64]:
    size = len(mosaic.cells)
    subject = mosaic.cells != BACKGROUND
    colours = np.array(palette)[mosaic.cells]
    lightness = np.array([luminance(colour) for colour in palette])[mosaic.cells]

    across = _edge_merits(black, colours, subject)
    down = _edge_merits(black.swapaxes(1, 2), colours.swapaxes(0, 1), subject.T)
    lone = (_black_neighbours(black) == np.where(black, 0, 4)) & ~mosaic.spots
    darkness = (black * (lightness[subject].mean() - lightness)).sum(axis=(1, 2))
    drawing = across + down - _LONE_CELL_COST * lone.sum(axis=(1, 2)) + _DARK_AS_BLACK * darkness

    fill = black.mean(axis=(1, 2))
    return np.asarray(drawing / size - _FILL_COST * abs(fill - fill.clip(*_FILL)))


def _edge_merits(black: Cells, colours: NDArray[np.intp], subject: Cells) -> NDArray[np.float64]:
    """Along rows, reward a change of tone where the colour changes too, and charge for others."""
    contrast = np.linalg.norm(np.diff(colours, axis=1), axis=2)
    worth = np.where(contrast > 0, (contrast / _FULL_CONTRAST).clip(max=1), -_FALSE_EDGE_COST)
    within = subject[:, 1:] & subject[:, :-1]
    return np.asarray((np.diff(black, axis=2) * worth * within).sum(axis=(1, 2)))


def _black_neighbours(black: Cells) -> NDArray[np.intp]:
    """Count them for each cell of a stencil, or of a stack of stencils."""
    counts = np.zeros(black.shape, dtype=np.intp)
    counts[..., 1:, :] += black[..., :-1, :]
    counts[..., :-1, :] += black[..., 1:, :]
    counts[..., 1:] += black[..., :-1]
    counts[..., :-1] += black[..., 1:]
    return counts
