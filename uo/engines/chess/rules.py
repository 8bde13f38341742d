"""Judging a player's moves against a puzzle's line, as strings."""

import re
from typing import TypeGuard

from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, require

UCI = re.compile(r"[a-h][1-8][a-h][1-8][qrbn]?")
_CASTLING_FIELD = 2

# Castling written as the king taking its rook: the right that it needs, and its usual spelling.
_KING_TO_ROOK = {
    "e1h1": ("K", "e1g1"),
    "e1a1": ("Q", "e1c1"),
    "e8h8": ("k", "e8g8"),
    "e8a8": ("q", "e8c8"),
}


def _are_moves(moves: object) -> TypeGuard[list[str]]:
    return isinstance(moves, list) and all(
        isinstance(move, str) and UCI.fullmatch(move) for move in moves
    )


def validate(puzzle: Puzzle) -> None:
    fen, line, mates = puzzle.get("fen"), puzzle.get("line"), puzzle.get("mates")
    require(isinstance(fen, str) and len(fen.split()) > _CASTLING_FIELD, "fen must be a position")
    require(
        _are_moves(line) and line and len(line) % 2 == 0,
        "line must be an even number of moves in UCI",
    )
    turns = len(puzzle["line"]) // 2
    require(
        isinstance(mates, list) and len(mates) == turns and all(map(_are_moves, mates)),
        "mates must hold a list of moves for each of the player's turns",
    )


def usual_spelling(puzzle: Puzzle, ply: int, move: str) -> str:
    """Read `e1h1` as `e1g1`, but only while it is the king that stands on e1."""
    if move not in _KING_TO_ROOK:
        return move
    right, usual = _KING_TO_ROOK[move]
    king_began_there = right in puzzle["fen"].split()[_CASTLING_FIELD]
    king_has_left = any(earlier[:2] == move[:2] for earlier in puzzle["line"][:ply])
    return usual if king_began_there and not king_has_left else move


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    turns = len(puzzle["mates"])
    if not _are_moves(answer) or len(answer) > turns:
        return BAD_SHAPE
    for turn, written in enumerate(answer):
        ply = 2 * turn + 1
        move = usual_spelling(puzzle, ply, written)
        if move in puzzle["mates"][turn] and turn == len(answer) - 1:
            return None
        if move != puzzle["line"][ply]:
            return "wrong-move"
    return None if len(answer) == turns else "unfinished"
