"""Making a puzzle: fill a board, take givens away in opposite pairs, and see what tier is left."""

from collections.abc import Sequence

from uo.engines.deduction import grade
from uo.engines.interface import Made, Slot
from uo.engines.stream import Stream
from uo.engines.sudoku.layout import Layout, layout_of
from uo.engines.sudoku.position import Position
from uo.engines.sudoku.search import search_of
from uo.engines.sudoku.solver import TIERS
from uo.engines.thinning import thin

SLOTS = (Slot(6, "easy"), Slot(9, "easy"), Slot(9, "medium"), Slot(9, "hard"), Slot(9, "expert"))

# An easy puzzle keeps givens to spare, so that there are usually several singles to find.
FEWEST_GIVENS = {Slot(6, "easy"): 16, Slot(9, "easy"): 35}
MOST_ATTEMPTS = 300
# Known to give a puzzle at every slot, for a code that runs out of attempts.
RESERVE_SEED = "sudoku|reserve"


def generate(slot: Slot, stream: Stream, most_attempts: int = MOST_ATTEMPTS) -> Made:
    assert slot.size
    assert slot.difficulty
    layout = layout_of(slot.size)
    names = list(TIERS)
    tiers = {name: TIERS[name] for name in names[: names.index(slot.difficulty) + 1]}
    for _ in range(most_attempts):
        answer = _fill(layout, stream)
        givens = _thin_in_pairs(layout, answer, FEWEST_GIVENS.get(slot, 0), stream)
        if grade(Position(layout, givens), tiers) == slot.difficulty:
            puzzle = {"game": "sudoku", "w": slot.size, "h": slot.size, "givens": givens}
            return Made(puzzle, answer)
    return generate(slot, Stream(RESERVE_SEED))


def _fill(layout: Layout, stream: Stream) -> list[int]:
    """Give each cell in turn a digit that fits, and go back when none does."""
    answer = [0] * len(layout.cells)
    lacking = [set(layout.digits) for _ in layout.houses]

    def fill_from(cell: int) -> bool:
        if cell == len(answer):
            return True
        row, column, box = houses = [lacking[house] for house in layout.houses_of[cell]]
        for digit in stream.shuffle(sorted(row & column & box)):
            answer[cell] = digit
            for house in houses:
                house.remove(digit)
            if fill_from(cell + 1):
                return True
            for house in houses:
                house.add(digit)
        return False

    fill_from(0)
    return answer


def _thin_in_pairs(layout: Layout, answer: list[int], fewest: int, stream: Stream) -> list[int]:
    """Thin the first half of the board. Each cell of the second follows the one opposite."""
    last, search = len(answer) - 1, search_of(layout)
    half = answer[: last // 2 + 1]

    def whole(kept: Sequence[int]) -> list[int]:
        opposite = kept[last - len(kept) :: -1]
        return [digit if own else 0 for digit, own in zip(answer, [*kept, *opposite], strict=True)]

    def recovers(kept: list[int], dropped: Sequence[int]) -> bool:
        givens = whole(kept)
        if len(givens) - givens.count(0) < fewest:
            return False
        cells = [*dropped, *(last - cell for cell in dropped)]
        return not search.has_other_answer(givens, answer, cells)

    return whole(thin(half, stream.shuffle(list(range(len(half)))), recovers, batch=1))
