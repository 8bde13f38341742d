"""The board's state: the grid's marks, a flag for each statement ticked off, and the accusation.

The grid is six square blocks, each row by row. The first three set the guests against rooms, hours
and things, and only their ticks count. The accusation is 0, or a guest counted from 1.
"""

from operator import itemgetter

from uo.engines.interface import Answer, Puzzle, State
from uo.engines.the_register.rules import rows_of
from uo.engines.the_register.statements import GUEST, HOUR, ROOM, THING

BLOCKS = ((GUEST, ROOM), (GUEST, HOUR), (GUEST, THING), (THING, ROOM), (THING, HOUR), (HOUR, ROOM))
"""The kind down the side of each block, and the kind across its top."""

GUEST_BLOCKS = 3
TICK = 1
CROSS = 2
UNKNOWN = -1


def blank(puzzle: Puzzle) -> State:
    return [0] * (len(BLOCKS) * len(puzzle["guests"]) ** 2 + len(puzzle["statements"]) + 1)


def answer_of(puzzle: Puzzle, state: State) -> Answer:
    size = len(puzzle["guests"])
    lines = (state[line * size : (line + 1) * size] for line in range(GUEST_BLOCKS * size))
    ticked = [marks.index(TICK) if marks.count(TICK) == 1 else UNKNOWN for marks in lines]
    return [*ticked, state[-1] - 1]


def state_of(puzzle: Puzzle, answer: Answer) -> State:
    size = len(puzzle["guests"])
    marks = [
        TICK if row[across] % size == value else CROSS
        for down, across in BLOCKS
        for row in sorted(rows_of(size, answer), key=itemgetter(down))
        for value in range(size)
    ]
    return [*marks, *(0 for _ in puzzle["statements"]), answer[-1] + 1]


def gestures(puzzle: Puzzle, answer: Answer) -> int:
    return len(answer)
