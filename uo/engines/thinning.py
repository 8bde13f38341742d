"""Taking givens away from a full answer for as long as logic can win them back."""

from collections.abc import Callable, Sequence

Recovers = Callable[[list[int], Sequence[int]], bool]
"""Tell whether the solver, from these givens (0 for none), decides all of these cells."""


def thin(answer: Sequence[int], order: Sequence[int], recovers: Recovers, batch: int) -> list[int]:
    """Return the givens left after trying to drop each cell of `order` in turn.

    Cells are tried `batch` at a time, and a batch that cannot go is halved. Where more givens
    never make the solver weaker, that ends exactly as trying them singly would, but sooner.
    """
    givens = list(answer)

    def try_dropping(cells: Sequence[int]) -> None:
        for cell in cells:
            givens[cell] = 0
        if recovers(givens, cells):
            return
        for cell in cells:
            givens[cell] = answer[cell]
        if len(cells) > 1:
            half = len(cells) // 2
            try_dropping(cells[:half])
            try_dropping(cells[half:])

    for start in range(0, len(order), batch):
        try_dropping(order[start : start + batch])
    return givens
