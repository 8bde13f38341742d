"""The puzzles that come with the site."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from uo.engines.chess.puzzle import ChessPuzzle
from uo.engines.interface import Made, Slot

BUNDLE_FILE = Path(__file__).parents[2] / "content" / "chess" / "puzzles.csv"


@cache
def bundled() -> Mapping[str, ChessPuzzle]:
    """Return every bundled puzzle, by id."""
    with BUNDLE_FILE.open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file)
        next(rows)
        return {
            code: ChessPuzzle(code, fen, line, int(rating), themes, mates)
            for code, fen, line, rating, themes, mates in rows
        }


@cache
def bundled_in(band: str) -> list[ChessPuzzle]:
    return [chess_puzzle for chess_puzzle in bundled().values() if chess_puzzle.band == band]


def make(slot: Slot, code: str) -> Made:
    chess_puzzle = bundled().get(code)
    if chess_puzzle is None or chess_puzzle.band != slot.difficulty:
        raise LookupError(f"no {slot.key} puzzle in the bundle has the id {code}")
    return chess_puzzle.made()
