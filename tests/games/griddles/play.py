from itertools import groupby


def solve(board, puzzle, answer):
    width = puzzle["w"]
    for y in range(puzzle["h"]):
        for filled, run in groupby(range(width), key=answer[y * width :].__getitem__):
            if filled:
                xs = list(run)
                board.drag((xs[0] + 0.5, y + 0.5), (xs[-1] + 0.5, y + 0.5))
