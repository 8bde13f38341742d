"""What it costs to make a puzzle in each language, beside Simon Tatham's generators in C."""

import json
import os
import resource
import shutil
import subprocess
from functools import partial
from pathlib import Path
from typing import NamedTuple

from uo.bench.timing import Times, cpu_milliseconds
from uo.declaration import Game
from uo.engines.interface import ALPHABET, Slot
from uo.engines.stream import Stream
from uo.puzzles.sources import PuzzleName, source_of

WARM_UP_PUZZLES = 500
PEER_PUZZLES = 300
_TIMER = Path(__file__).with_name("time_generator.js")
_DEBIAN_GAMES = "/usr/games"


class Measured(NamedTuple):
    python: Times
    javascript: Times | None
    """None without Node, or for a game from another package."""

    peer: float | None
    """The mean, where the game declares a peer at this slot and it is installed."""


def measure(game: Game, slot: Slot, count: int) -> Measured:
    warm_up = _names(game, slot, WARM_UP_PUZZLES, "warm-up")
    timed = _names(game, slot, count, "timed")
    make = source_of(game).make
    make(warm_up[0])
    return Measured(
        python=Times.of([cpu_milliseconds(partial(make, name)) for name in timed]),
        javascript=_in_node(game, warm_up, timed),
        peer=_peer(game, slot),
    )


def _names(game: Game, slot: Slot, count: int, purpose: str) -> list[PuzzleName]:
    draws = Stream(f"bench|{purpose}")
    codes = ("".join(draws.pick(ALPHABET) for _ in range(game.code_length)) for _ in range(count))
    return [PuzzleName(slot, code, game.engine.version) for code in codes]


def _in_node(game: Game, warm_up: list[PuzzleName], timed: list[PuzzleName]) -> Times | None:
    node = shutil.which("node")
    if node is None or game.static:  # only a served folder can import the kit
        return None
    names = {
        "warmUp": [name.as_json() for name in warm_up],
        "timed": [name.as_json() for name in timed],
    }
    printed = subprocess.check_output([node, _TIMER, game.slug, json.dumps(names)])
    return Times.of(json.loads(printed))


def _peer(game: Game, slot: Slot) -> float | None:
    name, _, parameters = game.peers.get(slot, "").partition(" ")
    program = name and shutil.which(
        name, path=os.pathsep.join([*os.get_exec_path(), _DEBIAN_GAMES])
    )
    if not program:
        return None

    def cost(puzzles: int) -> float:
        before = _children_cpu_seconds()
        subprocess.check_output([program, "--generate", str(puzzles), f"{parameters}#1"])
        return _children_cpu_seconds() - before

    # The difference leaves out what it costs the program to start.
    return (cost(PEER_PUZZLES + 1) - cost(1)) * 1000 / PEER_PUZZLES


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
