"""Islands against a plain search that shares no code with the engine, and against the referee."""

from itertools import product

import pytest

from tests.support.paths import game_fixture
from tests.support.puzzles import each_slot, make, order, some_codes
from tests.support.tools import in_node
from uo.catalog import GAMES
from uo.engines.interface import Deduced, MalformedPuzzle, Slot
from uo.engines.knaves import generator
from uo.engines.stream import Stream

KNAVES = GAMES["knaves"]
KNIGHT, KNAVE, SPY = 1, 2, 3

MEANINGS = {
    "all": all,
    "none": lambda facts: not any(facts),
    "some": any,
    "one": lambda facts: sum(facts) == 1,
    "two": lambda facts: sum(facts) == 2,
    "several": lambda facts: sum(facts) >= 2,
    "alike": lambda facts: len(set(facts)) == 1,
}


def misfits_by_answer(puzzle):
    """For every way to give out the roles, list who could not have said what they did."""
    found = {}
    for roles in product((KNIGHT, KNAVE, SPY), repeat=len(puzzle["islanders"])):
        if roles.count(SPY) == (1 if puzzle["spy"] else 0):
            truths = (
                MEANINGS[each["form"]]([roles[who] == role for who, role in each["claims"]])
                for each in puzzle["statements"]
            )
            found[roles] = [
                speaker
                for speaker, is_true in enumerate(truths)
                if roles[speaker] == (KNAVE if is_true else KNIGHT)
            ]
    return found


@each_slot([KNAVES])
def test_an_island_has_one_answer_and_no_statement_to_spare(game, slot):
    for code in some_codes(game, slot):
        puzzle, answer = make(game, slot, code)
        misfits = misfits_by_answer(puzzle)
        assert [list(roles) for roles, who in misfits.items() if not who] == [answer], code
        # A statement is needed if there is an answer that it alone rules out.
        needed = {who[0] for who in misfits.values() if len(who) == 1}
        assert needed == set(range(len(answer))), code


@each_slot([KNAVES])
def test_a_code_that_runs_out_of_attempts_gets_the_reserve_island(game, slot):
    reserve = generator.generate(slot, Stream("unlucky"), 0)
    assert game.engine.solve(reserve.puzzle) == Deduced(slot.difficulty, reserve.answer)
    from_node = in_node("tests/engines/probes.js", "withNoAttempts", [["knaves", slot._asdict()]])
    assert from_node == [reserve._asdict()]


def with_last_statement(form, claims):
    puzzle = game_fixture("knaves", "broken.jsonl")[0]["puzzle"]
    return puzzle | {"statements": [*puzzle["statements"][:-1], {"form": form, "claims": claims}]}


def test_an_island_with_no_answer_or_with_two_is_not_solved():
    puzzles = [with_last_statement("all", [[2, role]]) for role in (KNAVE, KNIGHT)]
    assert [KNAVES.engine.solve(puzzle) for puzzle in puzzles] == [Deduced()] * 2
    twins = in_node("uo/static/games/knaves/engine.js", "solve", [[each] for each in puzzles])
    assert twins == [Deduced()._asdict()] * 2


@pytest.mark.parametrize("claims", [[], [[3, KNAVE]], [[0, SPY]], [[0]], ["01"], None])
def test_a_claim_about_nobody_or_of_no_role_is_malformed(claims):
    with pytest.raises(MalformedPuzzle, match="statement 3"):
        KNAVES.engine.validate(with_last_statement("all", claims))


def test_the_referee_names_the_statement_that_an_answer_goes_against(ada):
    easy = Slot(None, "easy")
    puzzle, answer = make(KNAVES, easy, "9UK4TM")
    roles, [speaker] = next(each for each in misfits_by_answer(puzzle).items() if len(each[1]) == 1)
    body = {**order(KNAVES, easy, "9UK4TM"), "seconds": 40}

    refused = ada.post_result(body | {"answer": roles}, "knaves")

    assert refused.status_code == 422
    assert f"statement {speaker + 1}" in refused.json["error"]
    assert ada.post_result(body | {"answer": answer}, "knaves").json["first"]
