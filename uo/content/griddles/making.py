"""Choosing, among a drawing's stencils, the one that makes the best puzzle."""

import math
from typing import NamedTuple

from uo.content.art import BACKGROUND, Colour, FlatArt, flat_art, hex_colour
from uo.content.drawings import Drawing
from uo.content.griddles.mosaic import ART_SIDE, Mosaic, mosaics
from uo.content.griddles.stencil import stencils
from uo.engines.grid import grid_of
from uo.engines.griddles.rules import clues_of
from uo.engines.griddles.solver import Swept, sweep
from uo.engines.griddles.state import UNKNOWN
from uo.engines.interface import Answer, Made


class _Standard(NamedTuple):
    runs_a_line: float
    """Fewer than this, on average, is a blob."""

    fewest_sweeps: int


_STANDARDS = {10: _Standard(1.4, 2), 15: _Standard(1.6, 3), 20: _Standard(1.7, 4)}
_MOSAICS_TRIED = 4
_STENCILS_TRIED = 4
_SPARSEST = 0.25
_BLUR_COST = 12.0
_SWEEP_WORTH = 0.08

_MOST_FLIPS = 3
_FLIPS_TRIED = 6
_FLIP_COST = 0.35
_MENDABLE = 0.2
"""With more of the board than this left undecided, a few flips will not help."""

_BACKDROPS: tuple[Colour, ...] = ((222, 240, 250), (253, 243, 216), (150, 200, 232), (62, 92, 128))
_STANDS_OUT = 70
_MAY_BLEND = 0.12


class _Candidate(NamedTuple):
    merit: float
    answer: Answer
    mosaic: Mosaic


def make(drawing: Drawing, size: int) -> Made | None:
    art = flat_art(drawing.svg, ART_SIDE)
    candidates = [
        candidate
        for mosaic in mosaics(art, size)[:_MOSAICS_TRIED]
        for black, merit in stencils(mosaic, art.palette)[:_STENCILS_TRIED]
        if (candidate := _judge(_Candidate(merit, black.astype(int).ravel().tolist(), mosaic)))
    ]
    if not candidates:
        return None
    _, answer, mosaic = max(candidates, key=lambda candidate: candidate.merit)
    colours = mosaic.cells.ravel().tolist()
    palette = [_backdrop(art, colours, size), *art.palette[1:]]
    picture = {"palette": list(map(hex_colour, palette)), "colours": "".join(map(str, colours))}
    return Made(clues_of(size, size, answer) | picture, answer)


def _judge(candidate: _Candidate) -> _Candidate | None:
    """Mend a stencil until line logic solves it, and weigh it as a puzzle."""
    merit, answer, mosaic = candidate
    size = len(mosaic.cells)
    standard = _STANDARDS[size]
    clues = clues_of(size, size, answer)
    runs = [len(clue) for clue in clues["rows"] + clues["cols"] if clue]
    if sum(answer) < _SPARSEST * len(answer) or sum(runs) < standard.runs_a_line * len(runs):
        return None

    swept = _swept(answer, size)
    for _ in range(_MOST_FLIPS):
        if not 0 < swept.state.count(UNKNOWN) <= _MENDABLE * len(answer):
            break
        answer, swept = _best_flip(answer, swept, size)
        merit -= _FLIP_COST
    # More sweeps than the side would grade it a tier above its size.
    if UNKNOWN in swept.state or not standard.fewest_sweeps <= swept.sweeps <= size:
        return None
    merit += _SWEEP_WORTH * swept.sweeps - _BLUR_COST * mosaic.blur
    return _Candidate(merit, answer, mosaic)


def _swept(answer: Answer, size: int) -> Swept:
    swept = sweep(clues_of(size, size, answer))
    assert swept is not None
    return swept


def _best_flip(answer: Answer, swept: Swept, size: int) -> tuple[Answer, Swept]:
    """Flip an undecided cell, of those whose flip leaves the smoothest edge."""
    neighbours = grid_of(size, size).neighbours
    undecided = [cell for cell, value in enumerate(swept.state) if value == UNKNOWN]
    undecided.sort(key=lambda cell: sum(answer[n] == answer[cell] for n in neighbours[cell]))
    flipped = [
        [*answer[:cell], 1 - answer[cell], *answer[cell + 1 :]] for cell in undecided[:_FLIPS_TRIED]
    ]
    tried = [(changed, _swept(changed, size)) for changed in flipped]
    return min(tried, key=lambda pair: pair[1].state.count(UNKNOWN))


def _backdrop(art: FlatArt, colours: list[int], size: int) -> Colour:
    """The palest backdrop that the subject's outline stands out from."""
    outline = [
        art.palette[colour]
        for colour, neighbours in zip(colours, grid_of(size, size).neighbours, strict=True)
        if colour != BACKGROUND and any(colours[n] == BACKGROUND for n in neighbours)
    ]

    def blending(backdrop: Colour) -> float:
        blended = sum(math.dist(backdrop, colour) < _STANDS_OUT for colour in outline)
        return max(blended, _MAY_BLEND * len(outline))

    return min(_BACKDROPS, key=blending)
