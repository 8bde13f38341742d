def give_verdict(board):
    board.click_button("Give verdict")


def mark(board, roles):
    """Tap each islander on the beach until their sign shows the role, starting from blank."""
    spots = board.read(
        "#stage .figure",
        """figures => figures.map((figure) => figure.transform.baseVal[0].matrix)
            .map(({ e, f }) => [e, f])""",
    )
    board.tap(*(spot for spot, role in zip(spots, roles, strict=True) for _ in range(role)))


def solve(board, puzzle, answer):
    mark(board, answer)
    give_verdict(board)
