SYMBOLS = {"+": "+", "-": "\N{MINUS SIGN}", "*": "×", "/": "÷"}


def points_of(board, selector, text):
    """The middle of each shape of a kind that reads `text`."""
    return board.read(
        f"#stage {selector}",
        """(shapes, text) => shapes.filter((shape) => shape.textContent === text)
            .map((shape) => shape.getAttribute("transform").match(/[\\d.]+/g).map(Number))""",
        str(text),
    )


def tap_steps(board, steps):
    tiles = ".tile:not([data-used])"
    for a, sign, b in steps:
        [key] = points_of(board, ".sign", SYMBOLS[sign])
        board.tap(points_of(board, tiles, a)[0], key, points_of(board, tiles, b)[-1])


def solve(board, puzzle, answer):
    tap_steps(board, answer)
