def middle(puzzle, island):
    x, y, _ = puzzle["islands"][island]
    return x + 0.5, y + 0.5


def solve(board, puzzle, answer):
    for first, second, count in answer:
        for _ in range(count):
            board.drag(middle(puzzle, first), middle(puzzle, second))
