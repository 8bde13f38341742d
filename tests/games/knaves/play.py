def give_verdict(board):
    board.page.get_by_role("button", name="Give verdict").click()


def mark(board, roles):
    """Tap each islander on the beach until their sign shows the role, starting from blank."""
    spots = board.svg.locator(".figure").evaluate_all(
        """figures => figures.map((figure) => figure.transform.baseVal[0].matrix)
            .map(({ e, f }) => [e, f])"""
    )
    board.tap(*(spot for spot, role in zip(spots, roles, strict=True) for _ in range(role)))


def solve(board, puzzle, answer):
    mark(board, answer)
    give_verdict(board)
