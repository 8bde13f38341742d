WHITE = 2


def solve(board, puzzle, answer):
    """Tap in the white stones, then drag black over everything else in one sweep."""
    width, givens = puzzle["w"], puzzle["givens"]
    middles = [(cell % width + 0.5, cell // width + 0.5) for cell in range(len(answer))]
    missing = [cell for cell, given in enumerate(givens) if not given]
    whites = [middles[cell] for cell in missing if answer[cell] == WHITE]
    board.tap(*(point for point in whites for _ in ("black", "white")))
    board.drag(*(middles[cell] for cell in missing if answer[cell] != WHITE))
