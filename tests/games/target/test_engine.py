"""Target's grades, against a plain search."""

import pytest

from tests.games.target import plain_search
from tests.support.paths import game_fixture
from tests.support.puzzles import each_slot, make, some_codes
from tests.support.tools import in_node
from uo.catalog import GAMES
from uo.engines.stream import Stream
from uo.engines.target.generator import generate
from uo.engines.target.solver import Solver, count_different

TARGET = GAMES["target"]

# The fewest steps, and the least and the most ways that are so short.
PROMISED = {"easy": (2, 3, 99), "medium": (3, 2, 3), "hard": (4, 1, 2)}


@each_slot([TARGET])
def test_a_plain_search_confirms_the_steps_and_the_ways(game, slot):
    steps, least, most = PROMISED[slot.key]
    for code in some_codes(game, slot):
        puzzle, answer = make(game, slot, code)
        numbers, target = puzzle["numbers"], puzzle["target"]
        game.engine.validate(puzzle)
        assert (game.engine.check(puzzle, answer), len(answer)) == (None, steps), code

        ways = count_different(Solver(numbers).shortest_ways(target, steps))
        assert plain_search.grade(numbers, target) == (steps, ways), code
        assert least <= ways <= most, code


@pytest.mark.parametrize(("numbers", "target"), [([2, 3, 100], 600), ([7, 20, 100], 87)])
def test_reordering_a_run_makes_no_new_way(numbers, target):
    ways = Solver(numbers).shortest_ways(target, 2)
    assert (len(ways), count_different(ways)) == (3, 1)


@each_slot([TARGET])
def test_a_code_that_runs_out_of_deals_gets_the_reserve_puzzle(game, slot):
    reserve = generate(slot, Stream("unlucky"), 0)
    assert len(reserve.answer) == PROMISED[slot.key][0]
    calls = [[game.slug, slot._asdict()]]
    assert in_node("tests/engines/probes.js", "withNoAttempts", calls) == [reserve._asdict()]


def test_the_referee_reads_any_state_as_the_board_does():
    puzzle, draws = game_fixture("target", "golden.jsonl")[0]["made"]["puzzle"], Stream("states")
    states = [[draws.int(150) for _ in range(6)] for _ in range(400)]
    answers = [TARGET.engine.answer_of(puzzle, state) for state in states]
    calls = [[puzzle, state] for state in states]
    assert in_node("uo/static/games/target/state.js", "answerOf", calls) == answers
    assert {TARGET.engine.check(puzzle, answer) for answer in answers} <= {None, "off-target"}
    assert max(map(len, answers)) >= 3
