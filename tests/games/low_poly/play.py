def dots(board, puzzle):
    """Where each dot is, in the units of the viewBox."""
    width = board.read("#stage .grid-paper", "([paper]) => paper.width.baseVal.value")
    scale = width / puzzle["w"]
    return [(x * scale, y * scale) for x, y, _ in puzzle["points"]]


def solve(board, puzzle, answer):
    places = dots(board, puzzle)
    for guide in answer:
        board.drag(*(places[dot] for dot in puzzle["guides"][guide]))
