"""The puzzles that come with the site."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from uo.engines.chess.tactic import Tactic
from uo.engines.interface import Made, Slot

BUNDLE_FILE = Path(__file__).parents[2] / "content" / "chess" / "puzzles.csv"


@cache
def bundled() -> Mapping[str, Tactic]:
    """Return every bundled puzzle, by id."""
    with BUNDLE_FILE.open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file)
        next(rows)
        return {
            code: Tactic(code, fen, line, int(rating), themes, mates)
            for code, fen, line, rating, themes, mates in rows
        }


@cache
def bundled_in(band: str) -> list[Tactic]:
    return [tactic for tactic in bundled().values() if tactic.band == band]


def make(slot: Slot, code: str) -> Made:
    tactic = bundled().get(code)
    if tactic is None or tactic.band != slot.difficulty:
        raise LookupError(f"no {slot.key} puzzle in the bundle has the id {code}")
    return tactic.made()
