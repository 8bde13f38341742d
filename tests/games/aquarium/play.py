from uo.engines.grid import cells_by_region


def solve(board, puzzle, answer):
    """One tap on a tank's highest wet cell fills it."""
    for tank in cells_by_region(puzzle["regions"]):
        if wet := [cell for cell in tank if answer[cell]]:
            y, x = divmod(wet[0], puzzle["w"])
            board.tap((x + 0.5, y + 0.5))
