def middle(puzzle, cell):
    y, x = divmod(cell, puzzle["w"])
    return x + 0.5, y + 0.5


def solve(board, puzzle, answer):
    stars = [middle(puzzle, cell) for cell, star in enumerate(answer) if star]
    board.tap(*(point for point in stars for _ in ("dot", "star")))
