"""What makes a Yin-Yang answer right."""

from collections.abc import Sequence

from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, require_cells
from uo.engines.yin_yang.layout import BLACK, EMPTY, WHITE, Layout, layout_of


def validate(puzzle: Puzzle) -> None:
    require_cells(puzzle, "givens", EMPTY, WHITE)


def solid_blocks(layout: Layout, stones: Sequence[int]) -> list[tuple[int, int, int, int]]:
    """List the 2×2 blocks that are all one colour."""
    return [
        (a, b, c, d)
        for a, b, c, d in layout.blocks
        if stones[a] == stones[b] == stones[c] == stones[d] != EMPTY
    ]


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    layout = layout_of(puzzle["w"], puzzle["h"])
    if not are_whole(answer, layout.grid.size, BLACK, WHITE):
        return BAD_SHAPE
    if any(given not in (EMPTY, answer[cell]) for cell, given in enumerate(puzzle["givens"])):
        return "given-changed"
    if solid_blocks(layout, answer):
        return "solid-block"
    if len(layout.grid.patches(answer)) > len(set(answer)):
        return "colour-split"
    return None
