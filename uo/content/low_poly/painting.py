"""Colouring triangles as if the subject were a lit, faceted solid."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from uo.content.art import BACKGROUND, hex_colour, luminance
from uo.content.low_poly.mesh import LABELS, PIXELS, PIXELS_A_UNIT, SIDE, Target, best_label
from uo.content.low_poly.scene import Scene, blurred
from uo.engines.interface import Made
from uo.engines.low_poly.geometry import Dot, turn
from uo.engines.low_poly.layout import Layout
from uo.engines.stream import Stream

_BULGE_BLUR = 11
_BULGE_HEIGHT = 26
_LIGHT = np.array([0.6, 0.8])
"""The way that light travels: from the top left."""
_SUBJECT_SHADING, _SUBJECT_SPARKLE = 0.2, 0.08
_BACKDROP_SHADING, _BACKDROP_SPARKLE = 0.1, 0.035
_NEARLY_WHITE = 0.9
_SHADOW = np.array([30, 16, 60])
_TILE = 132
_OVERSAMPLING = 3


class Painter:
    """Gives any triangle its colour from the art alone, so that a wrong one looks no worse."""

    def __init__(self, scene: Scene, target: Target, stream: Stream) -> None:
        self._palette = scene.palette
        self._target = target
        self._stream = stream
        self._heights = _BULGE_HEIGHT * blurred(scene.pixels != BACKGROUND, _BULGE_BLUR)

    def label(self, corners: Sequence[Dot]) -> int:
        points = np.array([corner[:2] for corner in corners], dtype=np.int64)
        b, c = (1, 2) if turn(*corners) > 0 else (2, 1)
        return int(best_label(self._target, points, 0, b, c, np.zeros(LABELS, np.float32))[0])

    def colour(self, corners: Sequence[Dot]) -> str:
        label = self.label(corners)
        points = np.array([corner[:2] for corner in corners])
        sparkle = 2 * self._stream.next() - 1
        if label == BACKGROUND:
            facing = (1 - 2 * points.mean(axis=0) / SIDE) @ _LIGHT
            light = _BACKDROP_SHADING * facing + _BACKDROP_SPARKLE * sparkle
        else:
            xs, ys = np.minimum(points * PIXELS_A_UNIT, PIXELS - 1).T
            heights = self._heights[ys, xs]
            slope = np.linalg.solve(points[1:] - points[0], heights[1:] - heights[0])
            light = _SUBJECT_SHADING * np.tanh(slope @ _LIGHT) + _SUBJECT_SPARKLE * sparkle
        if luminance(self._palette[label]) > _NEARLY_WHITE:
            light = (light - _SUBJECT_SPARKLE) / 2  # It cannot get lighter, so it starts darker.
        base = np.array(self._palette[label])
        towards = 255 if light > 0 else _SHADOW
        return hex_colour(tuple((base + (towards - base) * abs(light)).astype(int).tolist()))


def tile(made: Made) -> Image.Image:
    """Draw the finished picture."""
    puzzle, answer = made
    scale = _TILE * _OVERSAMPLING / SIDE
    image = Image.new("RGB", (_TILE * _OVERSAMPLING,) * 2)
    pen = ImageDraw.Draw(image)
    unused = [{*ends} for guide, ends in enumerate(puzzle["guides"]) if guide not in answer]
    for triangle, colour in zip(Layout(puzzle).triangles(), puzzle["colours"], strict=True):
        if not any(ends < {*triangle} for ends in unused):
            pen.polygon([n * scale for dot in triangle for n in puzzle["points"][dot][:2]], colour)
    for colour, *outline in puzzle["details"]:
        pen.polygon([n * scale for n in outline], colour)
    return image.reduce(_OVERSAMPLING)
