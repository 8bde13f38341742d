from tests.games.fillomino.play import middle, press


def solve(board, puzzle, answer):
    """Tap each empty cell, and then its digit."""
    for cell, given in enumerate(puzzle["givens"]):
        if not given:
            board.tap(middle(puzzle, cell))
            press(board, str(answer[cell]))
