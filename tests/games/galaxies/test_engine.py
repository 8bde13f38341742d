import random
from collections import Counter

import pytest

from tests.support.paths import game_fixture
from tests.support.search import fillings, first_two_solutions
from tests.support.tools import in_node
from uo.engines.galaxies import ENGINE, generator
from uo.engines.galaxies.shapes import catalogue_up_to
from uo.engines.galaxies.state import LINE, edges_of
from uo.engines.grid import cells_by_region, grid_of
from uo.engines.interface import Deduced, MalformedPuzzle, Slot

GAME = "uo/static/games/galaxies"
GOLDENS = [line["made"] for line in game_fixture("galaxies", "golden.jsonl")]
CODES = ["AAAAAA", "BBBBBB", "CCCCCC", "DDDDDD"]


def puzzle_of(width, height, *centres):
    return {"game": "galaxies", "w": width, "h": height, "centers": [list(at) for at in centres]}


def with_lines(puzzle, is_drawn):
    edges = edges_of(grid_of(puzzle["w"], puzzle["h"]))
    lines = [LINE if is_drawn(*edge) else 0 for edge in edges]
    return lines + ENGINE.blank(puzzle)[len(lines) :]


def read(puzzle, state):
    """Read a state in both languages, which must agree."""
    answer = ENGINE.answer_of(puzzle, state)
    assert in_node(f"{GAME}/state.js", "answerOf", [[puzzle, state]]) == [answer]
    return answer


def symmetric_fillings(puzzle):
    """Every way to share out the cells in pairs of twins, connected or not."""
    places = [(2 * x + 1, 2 * y + 1) for y in range(puzzle["h"]) for x in range(puzzle["w"])]
    cells = {place: cell for cell, place in enumerate(places)}
    centres = list(enumerate(puzzle["centers"]))
    twins = [[cells.get((2 * cx - x, 2 * cy - y)) for x, y in places] for _, (cx, cy) in centres]
    allowed = [
        [galaxy for galaxy, (cx, cy) in centres if abs(cx - x) <= 1 and abs(cy - y) <= 1]
        or range(len(centres))
        for x, y in places
    ]
    choices = [
        [g for g in allowed[cell] if twins[g][cell] is not None and g in allowed[twins[g][cell]]]
        for cell in range(len(places))
    ]

    def may_stand(values):
        cell = len(values) - 1
        return all(
            (values[cell] == galaxy) == (values[twins[galaxy][cell]] == galaxy)
            for galaxy in choices[cell]
            if twins[galaxy][cell] < cell
        )

    return fillings(choices, may_stand)


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
@pytest.mark.parametrize("code", CODES)
def test_a_search_finds_no_other_solution(difficulty, code):
    puzzle, answer = ENGINE.versions[ENGINE.version](Slot(7, difficulty), code)
    assert first_two_solutions(ENGINE, puzzle, symmetric_fillings(puzzle)) == [answer]


def is_rectangle(cells, width):
    rows, columns = zip(*(divmod(cell, width) for cell in cells), strict=True)
    return len(set(rows)) * len(set(columns)) == len(cells)


@pytest.mark.parametrize("slot", ENGINE.slots, ids=lambda slot: slot.key)
def test_at_most_a_quarter_of_the_regions_are_rectangles_but_on_the_smallest_board(slot):
    most = {"7/easy": 1 / 3, "7/medium": 2 / 5}.get(slot.key, 1 / 4)
    orders = [[{**slot._asdict(), "code": code}] for code in CODES]
    for made in in_node(f"{GAME}/engine.js", "generate", orders):
        regions = cells_by_region(made["answer"])
        assert sum(is_rectangle(cells, slot.size) for cells in regions) / len(regions) <= most


def test_the_catalogue_has_every_small_shape_that_a_half_turn_leaves_alone():
    sizes = Counter(shape.size for shape in catalogue_up_to(5).shapes)
    # Of four cells: two bars, the square and four skews. Of five: two bars, four Zs and the cross.
    assert sizes == {1: 1, 2: 2, 3: 2, 4: 7, 5: 7}


@pytest.mark.parametrize("cap", [0, 5])
def test_at_its_cap_the_generator_settles_for_an_easier_puzzle(monkeypatch, cap):
    monkeypatch.setattr(generator, "MOST_TILINGS", cap)
    for code in CODES:
        puzzle, answer = ENGINE.versions[ENGINE.version](Slot(10, "hard"), code)
        assert ENGINE.solve(puzzle).answer == answer


@pytest.mark.parametrize(
    "strays",
    [{(0, 1)}, {(1, 4), (4, 5)}, {(0, 1), (0, 3)}, {(1, 4), (3, 4), (4, 5), (4, 7)}],
    ids=["a stub", "a bend", "a corner closed off", "around a centre"],
)
def test_stray_lines_inside_a_right_region_do_not_spoil_it(strays):
    puzzle = puzzle_of(3, 5, (3, 4), (3, 9))
    answer = [0] * 12 + [1] * 3
    state = with_lines(puzzle, lambda a, b: answer[a] != answer[b] or (a, b) in strays)
    assert read(puzzle, state) == answer
    assert ENGINE.check(puzzle, answer) is None


def test_a_pocket_between_two_regions_belongs_to_neither():
    puzzle = puzzle_of(4, 1, (3, 1), (7, 1))
    state = with_lines(puzzle, lambda cell, _: cell > 0)
    assert ENGINE.check(puzzle, read(puzzle, state)) is not None


def test_drawing_every_line_is_no_solution():
    for made in GOLDENS:
        state = with_lines(made["puzzle"], lambda *_: True)
        assert ENGINE.check(made["puzzle"], ENGINE.answer_of(made["puzzle"], state)) is not None


def test_both_languages_read_scribbles_alike():
    draws = random.Random(1)
    puzzle = GOLDENS[0]["puzzle"]
    states = [with_lines(puzzle, lambda *_: draws.random() < 0.6) for _ in range(50)]
    in_python = [ENGINE.answer_of(puzzle, state) for state in states]
    assert in_node(f"{GAME}/state.js", "answerOf", [[puzzle, s] for s in states]) == in_python


@pytest.mark.parametrize(
    ("puzzle", "solutions"),
    [
        (puzzle_of(2, 2, (1, 1)), 0),
        (puzzle_of(2, 1, (1, 1), (2, 1)), 0),
        (puzzle_of(3, 1, (3, 1), (3, 1)), 0),
        (puzzle_of(3, 3, (3, 1), (1, 3), (3, 3), (5, 3), (3, 5)), 2),
    ],
    ids=["cells out of reach", "centres overlap", "centres coincide", "ambiguous"],
)
def test_a_puzzle_without_one_solution_is_unsolved(puzzle, solutions):
    ENGINE.validate(puzzle)
    assert len(first_two_solutions(ENGINE, puzzle, symmetric_fillings(puzzle))) == solutions
    assert ENGINE.solve(puzzle) == Deduced()
    assert in_node(f"{GAME}/engine.js", "solve", [[puzzle]]) == [Deduced()._asdict()]


@pytest.mark.parametrize("centres", [[], [(0, 1)], [(1, 4)], [(1,)], [(1, 1)] * 5])
def test_centres_must_be_on_the_board(centres):
    with pytest.raises(MalformedPuzzle, match=r"centre"):
        ENGINE.validate(puzzle_of(2, 2, *centres))
