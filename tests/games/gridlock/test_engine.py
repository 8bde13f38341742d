"""Gridlock's solver and library, against a plain search and a published figure."""

import hashlib

import pytest

from tests.support.commands import failure_of, run, success_of
from tests.support.puzzles import each_slot, make, some_codes
from tests.support.tools import in_node, program
from uo.catalog import GAMES
from uo.content.gridlock.building import BANDS, as_module
from uo.engines.gridlock.generator import lots
from uo.engines.interface import Deduced, MalformedPuzzle

GRIDLOCK = GAMES["gridlock"]
ENGINE = GRIDLOCK.engine

# The hardest lot without walls, from Michael Fogleman's survey.
HARDEST = "GBB.L.GHI.LMGHIAAMCCCK.M..JKDDEEJFF."
SHUT_IN = "............AA..BB.................."

VERSION_1 = {
    "easy": "24c5fff0a7e06f7a",
    "medium": "e6f414de1df9a1be",
    "hard": "477fe426c2245363",
}


@pytest.fixture
def database_kind():
    return "sqlite"


def test_both_solvers_take_51_moves_over_the_hardest_lot_and_see_when_there_is_no_way():
    puzzles = [{"lot": HARDEST}, {"lot": SHUT_IN}]
    hardest, shut_in = map(ENGINE.solve, puzzles)
    assert (hardest.tier, len(hardest.answer)) == ("hard", 51)
    assert ENGINE.check(puzzles[0], hardest.answer) is None
    assert shut_in == Deduced()
    twins = in_node("uo/static/games/gridlock/engine.js", "solve", [[each] for each in puzzles])
    assert twins == [hardest._asdict(), shut_in._asdict()]


@each_slot([GRIDLOCK])
def test_a_plain_search_confirms_par_and_that_no_car_is_spare(game, slot):
    puzzles = [make(game, slot, code).puzzle for code in some_codes(game, slot)]
    calls = [[puzzle["lot"]] for puzzle in puzzles]
    verdicts = in_node("tests/games/gridlock/plain-search.js", "judge", calls)
    assert verdicts == [{"par": puzzle["par"], "spare": []} for puzzle in puzzles]
    band = BANDS[slot.key]
    assert all(band.fewest <= puzzle["par"] <= band.most for puzzle in puzzles)


@pytest.mark.parametrize("difficulty", BANDS)
def test_the_library_of_version_1_never_changes(difficulty):
    assert len(set(lots(difficulty))) == BANDS[difficulty].lots
    digest = hashlib.sha256("".join(lots(difficulty)).encode()).hexdigest()
    assert digest[:16] == VERSION_1[difficulty]


def test_the_command_finds_the_librarys_own_lots(app, tmp_path):
    program("node")
    success_of(run(app, "gridlock", "build", tmp_path, "--difficulty", "easy", "--lots", 6))
    assert (tmp_path / "easy.js").read_text() == as_module(lots("easy")[:6])


def test_the_command_says_that_it_needs_node(app, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node" in failure_of(run(app, "gridlock", "build", tmp_path))


@pytest.mark.parametrize(
    ("lot", "cause"),
    [
        (HARDEST[1:], "36 capital letters"),
        ("B" + SHUT_IN[1:].replace("B", "."), "B must be two or three cells"),
        (".....CC....." + SHUT_IN[12:], "C must be two or three cells"),
        ("CCCC........" + SHUT_IN[12:], "C must be two or three cells"),
        ("CC....C....." + SHUT_IN[12:], "C must be two or three cells"),
        ("AA" + "." * 34, "third row"),
        ("." * 36, "third row"),
    ],
)
def test_a_malformed_lot_is_refused_with_the_cause(lot, cause):
    with pytest.raises(MalformedPuzzle, match=cause):
        ENGINE.validate({"lot": lot, "par": 1})


def test_the_referee_names_an_illegal_move_and_takes_a_way_over_par(ada):
    slot = ENGINE.slots[0]
    puzzle, answer = make(GRIDLOCK, slot, "AAAAAA")
    letter, cells = answer[0]

    def post(moves):
        log = [[60_000, *entry] for entry in enumerate(ENGINE.state_of(puzzle, moves))]
        body = {**slot._asdict(), "code": "AAAAAA", "engine": 1, "seconds": 60}
        return ada.post_result(body | {"answer": moves, "moves": log}, "gridlock")

    detour = [[letter, cells], [letter, -cells]]
    refused = post([*detour, ["A", 4 - puzzle["lot"].index("A") % 6]])
    assert refused.status_code == 422
    assert "move 3: blocked" in refused.json["error"]
    assert post([*detour, *answer]).json["timing"] == "verified"
