"""The board's state: each cell's number (0 for none), then each cell's pencil marks."""

from uo.engines.digits import answer_of, blank, state_of
from uo.engines.interface import Answer, Puzzle

__all__ = ["answer_of", "blank", "gestures", "state_of"]


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    """One drag can wander over the whole board, but it writes only one number."""
    return len({answer[cell] for cell, given in enumerate(puzzle["givens"]) if not given})
