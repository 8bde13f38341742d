"""The referee's rules, and their twin on the board."""

import pytest

from tests.games.chess import samples
from tests.support.tools import in_node
from uo.content.chess.replay import vet
from uo.engines.chess import ENGINE
from uo.engines.chess.bundle import bundled
from uo.engines.interface import MalformedPuzzle

STATIC = "uo/static/games/chess"

KING_HAS_LEFT = samples.CASTLING._replace(line="g2g6 e1d2 a7a6 a1e1 a6a5 e1c1")
CASES = [
    (samples.TWO_MATES, ["d1d8"], None),
    (samples.TWO_MATES, ["a1a8"], None),
    (samples.TWO_MATES, ["a1a7"], "wrong-move"),
    (samples.TWO_MATES, [], "unfinished"),
    (samples.TWO_MATES, ["d1d8", "d8e8"], "shape"),
    (samples.TWO_MATES, [None], "shape"),
    (samples.TWO_MATES, [["d1d8"]], "shape"),
    (samples.TWO_MATES, ["d1d8\n"], "shape"),
    (samples.EARLY_MATE, ["d1d8"], None),
    (samples.EARLY_MATE, ["g1g2", "d1d8"], None),
    (samples.EARLY_MATE, ["g1g2"], "unfinished"),
    (samples.EARLY_MATE, ["d1d8", "d1d8"], "wrong-move"),
    (samples.CASTLING, ["e1c1", "h1f1"], None),
    (samples.CASTLING, ["e1a1", "h1f1"], None),
    (samples.CASTLING, ["e1h1", "h1f1"], "wrong-move"),
    (samples.ROOK_ON_E1, ["e1h1"], "wrong-move"),
    (KING_HAS_LEFT, ["e1d2", "a1e1", "e1a1"], "wrong-move"),
    (samples.UNDERPROMOTION, ["e7e8n", "h2h4"], None),
    (samples.UNDERPROMOTION, ["e7e8q", "h2h4"], "wrong-move"),
    (samples.PROMOTION_MATE, ["e7e8r"], None),
    (samples.PROMOTION_MATE, ["e7e8b"], "wrong-move"),
    (samples.PROMOTION_MATE, ["e7e8"], "wrong-move"),
]


def made(chess_puzzle):
    return vet(chess_puzzle).chess_puzzle.made()


def test_both_languages_judge_answers_alike():
    pairs = [[made(chess_puzzle).puzzle, answer] for chess_puzzle, answer, _ in CASES]
    expected = [broken for _, _, broken in CASES]
    assert [ENGINE.check(*pair) for pair in pairs] == expected
    assert in_node(f"{STATIC}/rules.js", "check", pairs) == expected


def test_every_bundled_puzzle_accepts_its_line_and_its_other_mates():
    for chess_puzzle in bundled().values():
        puzzle, answer = chess_puzzle.made()
        ENGINE.validate(puzzle)
        others = [
            [*answer[:turn], mate] for turn, mates in enumerate(puzzle["mates"]) for mate in mates
        ]
        assert {ENGINE.check(puzzle, moves) for moves in [answer, *others]} == {None}


def test_the_referee_reads_a_state_as_the_board_wrote_it():
    pairs = [made(chess_puzzle) for chess_puzzle in samples.SAMPLES]
    states = in_node(f"{STATIC}/state.js", "stateOf", pairs)
    for (puzzle, answer), state in zip(pairs, states, strict=True):
        assert ENGINE.answer_of(puzzle, state) == answer
        assert len(ENGINE.blank(puzzle)) == len(state)


@pytest.mark.parametrize("number", [0, -1, 20480, 10**30])
def test_a_number_that_is_no_move_ends_the_answer(number):
    assert ENGINE.answer_of(made(samples.CASTLING).puzzle, [number, 64]) == []


@pytest.mark.parametrize("key", ["fen", "line", "mates"])
@pytest.mark.parametrize("junk", [None, 1, "", [], [None], ["e2e4"]], ids=repr)
def test_junk_in_a_puzzle_is_called_malformed(key, junk):
    with pytest.raises(MalformedPuzzle):
        ENGINE.validate(made(samples.TWO_MATES).puzzle | {key: junk})
