"""The lists of winnable deals: the solver finds wins, the referee replays them, and we write them.

`uo/static/games/solitaire/winnable.js` reads what is written here.
"""

import json
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from uo.engines.interface import Answer, Slot
from uo.engines.solitaire import rules
from uo.engines.solitaire.generator import shuffle
from uo.engines.solitaire.position import TURN, VARIANTS, Move
from uo.lib.refusal import Refusal

COUNTS = dict.fromkeys(VARIANTS, 2000) | {"spider-4": 150}
"""How many deals of each variant the site ships."""

_FINDER = Path(__file__).with_name("find_wins.js")


class Win(NamedTuple):
    code: str
    answer: Answer
    tried: int
    """How many codes had been tried by then."""


def find_wins(variant: str, count: int, seed: str) -> Iterator[Win]:
    """Yield the first wins that the solver finds among the seed's codes, each one refereed."""
    node = shutil.which("node")
    if node is None:
        raise Refusal("The solver needs Node 20 or later, and `node` is not on PATH.")
    command = [node, str(_FINDER), variant, str(count), seed]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as solver:
        try:
            for line in solver.stdout or ():
                yield refereed(variant, Win(**json.loads(line)))
        except BaseException:
            solver.kill()
            raise
    if solver.returncode:
        raise Refusal(f"The solver failed on {variant}, with status {solver.returncode}.")


def refereed(variant: str, win: Win) -> Win:
    puzzle = shuffle(Slot(None, variant), win.code).puzzle
    if broken := rules.check(puzzle, win.answer):
        raise Refusal(f"The referee refused the solver's win of {variant} {win.code}: {broken}.")
    return win


def write_lists(folder: Path, variant: str, wins: Sequence[Win]) -> None:
    """Replace a variant's list of codes, and its wins, which are filed by a code's first letter."""
    ordered = sorted(wins)
    shelf = folder / "wins" / variant
    for stale in shelf.glob("?.json"):
        stale.unlink()
    for letter, shard in groupby(ordered, lambda win: win.code[0]):
        _write(shelf / f"{letter}.json", {win.code: _spelt(win.answer) for win in shard})
    _write(folder / "winnable" / f"{variant}.json", [win.code for win in ordered])


def _spelt(answer: Answer) -> str:
    return "".join(_spelt_move(Move(*move)) for move in answer)


def _spelt_move(move: Move) -> str:
    if move == TURN:
        return "."
    piles = ascii_lowercase[move.source] + ascii_lowercase[move.target]
    return piles if move.cards == 1 else f"{piles}{move.cards}"


def _write(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, separators=(",", ":")) + "\n", encoding="utf-8")
