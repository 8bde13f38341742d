"""Vetting puzzles, and the bundle that came of it."""

import json
import random
import zipfile
from collections import Counter

import chess
import pytest

from tests.games.chess.samples import CASTLING, EARLY_MATE, PROMOTION_MATE, TWO_MATES
from uo.content.chess import build
from uo.content.chess.lichess import BadPuzzle
from uo.content.chess.replay import checkmates, position_of, vet
from uo.engines.chess.bands import band_of
from uo.engines.chess.bundle import bundled


def mates_by_trying_everything(board):
    return {move for move in board.legal_moves if board.san(move).endswith("#")}


@pytest.mark.parametrize(
    ("chess_puzzle", "mates"),
    [(TWO_MATES, "0:a1a8"), (EARLY_MATE, "0:d1d8"), (PROMOTION_MATE, "0:e7e8r"), (CASTLING, "")],
)
def test_other_mates_are_found_at_every_turn(chess_puzzle, mates):
    assert vet(chess_puzzle).chess_puzzle == chess_puzzle._replace(mates=mates)


@pytest.mark.parametrize(
    ("fen", "mate"),
    [
        ("4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1", "e1g1"),
        ("2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1", "e1c1"),
        ("8/8/7p/R2pP2k/7p/8/8/K5R1 w - d6 0 1", "e5d6"),
        ("6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f7f8n"),
        ("R1K4k/6pp/8/8/8/8/8/8 w - - 0 1", "c8c7"),
    ],
    ids=["short", "long", "en passant", "knight", "the king uncovers"],
)
def test_the_quick_search_finds_odd_mates(fen, mate):
    board = chess.Board(fen)
    found = set(checkmates(board))
    assert found == mates_by_trying_everything(board)
    assert chess.Move.from_uci(mate) in found


def test_the_quick_search_agrees_with_trying_every_move():
    mating = [
        chess_puzzle for chess_puzzle in bundled().values() if "mateIn" in chess_puzzle.themes
    ]
    for chess_puzzle in random.Random(1).sample(mating, 300):
        board = chess.Board(chess_puzzle.fen)
        for move in chess_puzzle.line.split():
            assert set(checkmates(board)) == mates_by_trying_everything(board), chess_puzzle.id
            board.push_uci(move)


def test_castling_onto_the_rook_is_respelled():
    assert vet(CASTLING._replace(line="g2g6 e1a1 a7a6 h1f1")).chess_puzzle == CASTLING


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"line": "b7b6 d1e2"}, "move 2, 'd1e2', is not legal"),
        ({"line": "0000 d1d8"}, "move 1, '0000', is not legal"),
        ({"line": "b7b6 rd8#"}, "move 2, 'rd8#', is not legal"),
        ({"line": "b7b6"}, "this has 1"),
        ({"line": ""}, "this has 0"),
        ({"fen": "7k/8 b"}, "cannot be read"),
        ({"fen": "8/1p4pp/8/8/8/8/8/R2R2K1 b - - 0 30"}, "impossible: missing king"),
    ],
)
def test_an_unplayable_puzzle_is_refused_with_the_cause(fault, cause):
    with pytest.raises(BadPuzzle, match=cause):
        vet(TWO_MATES._replace(**fault))


def test_a_position_is_the_same_however_it_was_reached():
    otherwise = TWO_MATES._replace(fen="6k1/6pp/1p6/8/8/8/8/R2R2K1 b - - 4 12", line="g8h8 a1a8")
    assert vet(otherwise).position == position_of(TWO_MATES) != position_of(EARLY_MATE)


def test_every_bundled_puzzle_replays_and_no_position_comes_twice():
    chess_puzzles = list(bundled().values())
    assert list(build.distinct(chess_puzzles)) == chess_puzzles


def test_each_band_of_the_lineup_outlasts_three_years():
    pools = Counter(
        chess_puzzle.band for chess_puzzle in bundled().values() if chess_puzzle.turns > 1
    )
    assert min(pools["easy"], pools["medium"], pools["hard"]) > 1200


def test_bands_change_at_their_ratings():
    ratings = [899, 900, 1349, 1350, 1799, 1800, 2249, 2250]
    bands = ["beginner", "easy", "easy", "medium", "medium", "hard", "hard", "expert"]
    assert [band_of(rating) for rating in ratings] == bands


def test_a_wheel_is_read_by_id_with_each_puzzle_once(tmp_path):
    def entry(chess_puzzle):
        return {
            **chess_puzzle._asdict(),
            "moves": chess_puzzle.line.split(),
            "themes": [chess_puzzle.themes],
        }

    wheel = tmp_path / "puzzles.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, chess_puzzles in {"a": [TWO_MATES, CASTLING], "b": [CASTLING]}.items():
            content = json.dumps(
                {"puzzles": [entry(chess_puzzle) for chess_puzzle in chess_puzzles]}
            )
            archive.writestr(f"{build.DATA_FOLDER}{name}.json", content)
    assert build.chess_puzzles_in(wheel) == [CASTLING, TWO_MATES]
