"""The board's state: a mark for each islander, and last a flag for the verdict.

A mark is 0, a role, or 3 more than a role that is ruled out. Marks are an answer only once the
verdict is given, so that trying one after another solves nothing.
"""

from uo.engines.interface import Answer, Puzzle, State

BLANK = 0
GIVEN = 1


def blank(puzzle: Puzzle) -> State:
    return [BLANK] * (len(puzzle["islanders"]) + 1)


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    *marks, verdict = state
    return [] if verdict == BLANK else marks


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    return [*answer, GIVEN]


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    return len(answer) + 1
