PROMOTIONS = {"q": "Queen", "r": "Rook", "b": "Bishop", "n": "Knight"}


def middle(puzzle, square):
    """The player's side is at the bottom, and the FEN has the opponent to move."""
    x, y = "abcdefgh".index(square[0]) + 0.5, 8.5 - int(square[1])
    return (x, y) if " b " in puzzle["fen"] else (8 - x, 8 - y)


def solve(board, puzzle, answer):
    for move in answer:
        board.drag(middle(puzzle, move[:2]), middle(puzzle, move[2:4]))
        if promotion := move[4:]:
            board.click_button(PROMOTIONS[promotion])
