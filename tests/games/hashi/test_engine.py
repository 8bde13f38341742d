"""The puzzles that Hashi makes, and its solver on boards that are not puzzles."""

import random
from functools import cache
from itertools import combinations
from statistics import mean

import pytest

from tests.games.hashi.judge import Judge
from tests.support.puzzles import make, order, some_codes
from tests.support.tools import in_node
from uo.catalog import GAMES
from uo.engines.hashi import ENGINE
from uo.engines.hashi.generator import generate
from uo.engines.hashi.network import Network
from uo.engines.interface import Deduced, MalformedPuzzle, Slot
from uo.engines.stream import Stream

HASHI = GAMES["hashi"]
SMALLEST = Slot(7)

each_size = pytest.mark.parametrize("slot", ENGINE.slots, ids=lambda slot: slot.key)


@cache
def sample(slot, count=8):
    return [make(HASHI, slot, code) for code in some_codes(HASHI, slot, count)]


def board(islands, size=5):
    return {"game": "hashi", "w": size, "h": size, "islands": islands}


def test_gaps_join_nearest_islands_and_know_what_crosses_them():
    network = Network([(1, 0), (0, 1), (2, 1), (3, 1), (1, 2)])
    assert network.gaps == [(0, 4), (1, 2), (2, 3)]
    assert network.gaps_at == [[0], [1], [1, 2], [2], [0]]
    assert network.crossing == [[1], [0], []]


def test_a_search_finds_no_second_solution():
    for puzzle, answer in sample(SMALLEST, 200):
        assert Judge(puzzle).solutions() == [answer]


def test_the_smallest_boards_seldom_repeat():
    assert len({str(puzzle) for puzzle, _ in sample(SMALLEST, 200)}) >= 199


@each_size
def test_islands_fill_the_square_and_keep_apart(slot):
    for puzzle, _ in sample(slot):
        places = {(x, y) for x, y, _ in puzzle["islands"]}
        for lines in zip(*places, strict=True):
            assert (min(lines), max(lines)) == (0, slot.size - 1)
        for left in range(slot.size - 2):
            for top in range(slot.size - 2):
                assert any(0 <= x - left < 3 and 0 <= y - top < 3 for x, y in places)
        assert all(abs(x - u) + abs(y - v) > 1 for (x, y), (u, v) in combinations(places, 2))


@each_size
def test_a_puzzle_has_one_solution_which_counting_alone_does_not_reach(slot):
    for puzzle, answer in sample(slot):
        judge = Judge(puzzle)
        assert judge.solutions() == [answer]
        assert not judge.is_settled_by_counting()
        assert ENGINE.solve(puzzle) == Deduced("medium", answer)


@pytest.mark.parametrize(("size", "times"), [(7, 1), (10, 2), (15, 4)])
def test_a_player_who_follows_hints_needs_connectivity_more_on_larger_boards(size, times):
    slot = Slot(size)
    calls = [["hashi", order(HASHI, slot, code)] for code in some_codes(HASHI, slot, 8)]
    needed = [
        sum(rule in ("no-closed-group", "dead-ends") for rule in from_blank)
        for from_blank, _, _ in in_node("tests/engines/probes.js", "finishByHints", calls)
    ]
    # Hints take deductions in an order of their own, so one puzzle may need fewer.
    assert min(needed) >= 1
    assert mean(needed) >= times, needed


@each_size
def test_the_last_resort_is_a_fair_puzzle_and_the_same_in_both_languages(slot):
    seeds = some_codes(HASHI, slot, 4)
    made = [generate(slot, Stream(seed), most_layouts=0) for seed in seeds]
    for puzzle, answer in made:
        assert Judge(puzzle).solutions() == [answer]
        assert ENGINE.solve(puzzle).answer == answer
    calls = [[slot._asdict(), seed] for seed in seeds]
    twins = in_node("tests/games/hashi/probes.js", "lastResort", calls)
    assert twins == [each._asdict() for each in made]


def test_the_solvers_answer_only_where_a_search_finds_one_solution():
    draws = random.Random(1)
    places = [(x, y) for y in (0, 2, 4) for x in (0, 2, 4)]
    network = Network(places)
    puzzles = []
    for _ in range(300):
        numbers = network.totals(draws.choices((0, 1, 1, 2), k=len(network.gaps)))
        puzzles.append(board([[*at, max(n, 1)] for at, n in zip(places, numbers, strict=True)]))
    results = [ENGINE.solve(puzzle) for puzzle in puzzles]
    for puzzle, result in zip(puzzles, results, strict=True):
        assert result.answer is None or Judge(puzzle).solutions() == [result.answer]
    assert {result.tier for result in results} == {None, "easy", "medium", "hard"}
    twins = in_node("uo/static/games/hashi/engine.js", "solve", [[each] for each in puzzles])
    assert twins == [result._asdict() for result in results]


@pytest.mark.parametrize(
    "islands",
    [
        pytest.param([[0, 0, 3], [2, 0, 3], [0, 2, 3], [2, 2, 3]], id="two answers"),
        pytest.param([[0, 0, 1], [2, 0, 1], [1, 2, 1], [3, 2, 1]], id="two groups"),
        pytest.param([[0, 0, 1], [2, 0, 2]], id="odd total"),
        pytest.param([[0, 0, 1]], id="alone"),
    ],
)
def test_a_board_without_exactly_one_answer_is_unsolved(islands):
    assert ENGINE.solve(board(islands)) == Deduced()


@pytest.mark.parametrize(
    ("islands", "cause"),
    [
        ([], "list of"),
        ([[0, 0, 1], [5, 0, 1]], "island 1"),
        ([[0, 0, 9]], "island 0"),
        ([[2, 0, 1], [0, 0, 1]], "row by row"),
        ([[0, 0, 1], [0, 0, 1]], "no two on one cell"),
    ],
)
def test_malformed_islands_are_refused_with_the_cause(islands, cause):
    with pytest.raises(MalformedPuzzle, match=cause):
        ENGINE.validate(board(islands))
