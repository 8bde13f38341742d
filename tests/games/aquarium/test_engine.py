import random
from itertools import product

import pytest

from tests.support.paths import game_fixture
from tests.support.search import first_two_solutions
from tests.support.tools import in_node
from uo.engines.aquarium import ENGINE
from uo.engines.aquarium.layout import Layout
from uo.engines.grid import cells_by_region, grid_of
from uo.engines.interface import Deduced, MalformedPuzzle

GOLDENS = [line["made"] for line in game_fixture("aquarium", "golden.jsonl")]
TWO_TANKS = {"w": 2, "h": 2, "regions": [0, 1, 0, 1], "rows": [1, 2], "cols": [2, 1]}


def every_filling(layout):
    return map(layout.water, product(*(range(len(tank) + 1) for tank in layout.slices)))


def random_puzzle(draws):
    """Tanks in pieces, and some clues missing or wrong, as a stranger's puzzle may have."""
    regions = draws.choices(range(4), k=12)
    layout = Layout(4, 3, regions)
    totals = layout.totals([draws.randint(0, len(tank)) for tank in layout.slices])
    clues = [draws.choices([total, None, 2], [12, 7, 1])[0] for total in totals]
    return {"w": 4, "h": 3, "regions": regions, "rows": clues[:3], "cols": clues[3:]}


def test_the_solvers_finish_only_puzzles_that_have_one_solution():
    draws = random.Random(1)
    puzzles = [random_puzzle(draws) for _ in range(200)]
    results = [ENGINE.solve(puzzle) for puzzle in puzzles]
    solved = [pair for pair in zip(puzzles, results, strict=True) if pair[1].answer]
    assert 50 < len(solved) < len(puzzles)
    for puzzle, result in solved:
        fillings = every_filling(Layout(4, 3, puzzle["regions"]))
        assert first_two_solutions(ENGINE, puzzle, fillings) == [result.answer]
    twins = in_node("uo/static/games/aquarium/engine.js", "solve", [[each] for each in puzzles])
    assert twins == [result._asdict() for result in results]


@pytest.mark.parametrize("clues", [{"cols": [None, None]}, {"rows": [2, 1]}], ids=str)
def test_an_ambiguous_or_impossible_puzzle_is_unsolved(clues):
    assert ENGINE.solve(TWO_TANKS).answer == [1, 0, 1, 1]
    assert ENGINE.solve(TWO_TANKS | clues) == Deduced()


@pytest.mark.parametrize("clues", [{"rows": [1]}, {"cols": [3, 1]}, {"regions": [0]}], ids=str)
def test_malformed_clues_are_named(clues):
    with pytest.raises(MalformedPuzzle, match=next(iter(clues))):
        ENGINE.validate(TWO_TANKS | clues)


def test_made_boards_have_whole_tanks_and_no_line_that_gives_itself_away():
    for made in GOLDENS:
        puzzle = made["puzzle"]
        tanks = cells_by_region(puzzle["regions"])
        assert len(grid_of(puzzle["w"], puzzle["h"]).patches(puzzle["regions"])) == len(tanks)
        assert min(map(len, tanks)) > 1
        assert all(0 < clue < puzzle["w"] for clue in puzzle["rows"] + puzzle["cols"])
