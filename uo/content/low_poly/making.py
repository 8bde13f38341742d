"""From a drawing to a puzzle: stage it, mesh it, join panes, hide numbers, paint."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uo.content.art import hex_colour
from uo.content.drawings import Drawing
from uo.content.low_poly.annealing import anneal
from uo.content.low_poly.glazing import Glazed, Glazier, Triangle, glaze, sides
from uo.content.low_poly.mesh import NONE, SIDE, Mesh, Target
from uo.content.low_poly.numbering import choose_numbers
from uo.content.low_poly.painting import Painter
from uo.content.low_poly.scene import confusion, row_sums, stage
from uo.engines.interface import Made, Puzzle
from uo.engines.low_poly.geometry import Dot
from uo.engines.low_poly.layout import Layout
from uo.engines.stream import Stream

_SLIVER_COST = 14.0
_GLAZINGS = 12
_GUIDE_CLEARANCE = 0.78
"""A share of the clearance of solid lines."""


class Recipe(NamedTuple):
    tier: str
    spacing: float
    clearance: float
    pentagons: int


RECIPES = {
    40: Recipe("easy", spacing=5.0, clearance=2.6, pentagons=1),
    55: Recipe("medium", spacing=5.0, clearance=2.6, pentagons=3),
    90: Recipe("hard", spacing=4.2, clearance=2.3, pentagons=5),
}


def make(drawing: Drawing, size: int) -> Made | None:
    recipe = RECIPES[size]
    stream = Stream(f"low-poly|{size}|{drawing.id}")
    scene = stage(drawing.svg, stream)
    target = Target(
        row_sums(scene), confusion(scene), recipe.spacing, recipe.clearance, _SLIVER_COST
    )
    points, triangles = _in_reading_order(anneal(target, size, stream.word()))
    if len(points) != size:
        return None

    painter = Painter(scene, target, stream.fork("sparkle"))
    labels = {each: painter.label([points[dot] for dot in each]) for each in triangles}

    def is_plain(pane: Glazed) -> bool:
        return len({labels[triangle] for triangle in pane.triangles}) == 1

    glazier = Glazier(points, _GUIDE_CLEARANCE * recipe.clearance)
    for _ in range(_GLAZINGS):
        # Panes that straddle two colours come first, so that solid lines do not trace the subject.
        panes = glaze(glazier, triangles, recipe.pentagons, lambda p: not is_plain(p), stream)
        puzzle = _drawing_of(points, panes)
        layout = Layout(puzzle)
        answer = _answer(
            layout, {frozenset(p.corners): p for p in panes if not is_plain(p)}, stream
        )
        if numbers := choose_numbers(layout, answer, recipe.tier, stream):
            puzzle["points"] = [[x, y, n] for (x, y), n in zip(points, numbers, strict=True)]
            puzzle["colours"] = [
                painter.colour([points[dot] for dot in each]) for each in layout.triangles()
            ]
            puzzle["details"] = [[hex_colour(colour), *line] for colour, line in scene.details]
            return Made(puzzle, answer)
    return None


def _in_reading_order(mesh: Mesh) -> tuple[list[Dot], list[Triangle]]:
    used = [dot for dot, (x, _) in enumerate(mesh.points) if x != NONE]
    used.sort(key=lambda dot: mesh.points[dot, ::-1].tolist())
    renumbered = {dot: index for index, dot in enumerate(used)}
    triangles = [
        (renumbered[a], renumbered[b], renumbered[mesh.apex[a, b]])
        for a, b in np.argwhere(mesh.apex != NONE)
        if a < min(b, mesh.apex[a, b])
    ]
    return mesh.points[used].tolist(), triangles


def _drawing_of(points: Sequence[Dot], panes: Sequence[Glazed]) -> Puzzle:
    lines = {side for pane in panes for side in sides(pane.corners)}
    guides = {guide for pane in panes for guide in pane.guides}
    return {
        "game": "low-poly",
        "w": SIDE,
        "h": SIDE,
        "points": points,
        "lines": [list(line) for line in sorted(lines)],
        "guides": [list(guide) for guide in sorted(guides)],
    }


def _answer(layout: Layout, shaped: dict[frozenset[int], Glazed], stream: Stream) -> list[int]:
    """Cut the panes that shape the picture as the mesh did, and the plain ones at random.

    The annealer likes short sides, and a player could learn to guess by that.
    """
    answer: list[int] = []
    for pane in layout.panes:
        if glazed := shaped.get(frozenset(pane.corners)):
            answer += (g for g in pane.guides if tuple(layout.guides[g]) in glazed.hidden)
        else:
            answer += stream.pick(pane.cuts)
    return sorted(answer)
