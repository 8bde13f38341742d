"""What it costs to make a puzzle in each language, beside other people's generators in C or C++."""

import json
import os
import resource
import shutil
import subprocess
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from uo.bench.timing import Times, cpu_milliseconds
from uo.declaration import Game
from uo.engines.interface import ALPHABET, Slot
from uo.engines.stream import Stream
from uo.puzzles.sources import PuzzleName, source_of

WARM_UP_PUZZLES = 500
PEER_PUZZLES = 300
QQWING_PUZZLES = 100
_TIMER = Path(__file__).with_name("time_generator.js")
_DEBIAN_GAMES = "/usr/games"


class Measured(NamedTuple):
    python: Times
    javascript: Times | None
    """None without Node, or for a game from another package."""

    peer: float | None
    """The mean of the fastest peer that the game declares at this slot, if any is installed."""


def measure(game: Game, slot: Slot, count: int) -> Measured:
    warm_up = _names(game, slot, WARM_UP_PUZZLES, "warm-up")
    timed = _names(game, slot, count, "timed")
    make = source_of(game).make
    make(warm_up[0])
    return Measured(
        python=Times.of([cpu_milliseconds(partial(make, name)) for name in timed]),
        javascript=_in_node(game, warm_up, timed),
        peer=min(peer_means(game, slot).values(), default=None),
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


def peer_means(game: Game, slot: Slot) -> dict[str, float]:
    """Time each installed program that the game declares as a peer at this slot."""
    declared = game.peers.get(slot, ())
    path = os.pathsep.join([*os.get_exec_path(), _DEBIAN_GAMES])
    means = {}
    for peer in [declared] if isinstance(declared, str) else declared:
        name, _, parameters = peer.partition(" ")
        if program := shutil.which(name, path=path):
            means[name] = _peer_mean(program, parameters)
    return means


@cache
def _peer_mean(program: str, parameters: str) -> float:
    if Path(program).name == "qqwing":
        count, options = QQWING_PUZZLES, ["--difficulty", parameters, "--symmetry", "rotate180"]
    else:
        count, options = PEER_PUZZLES, [f"{parameters}#1"]

    def cost(puzzles: int) -> float:
        before = _children_cpu_seconds()
        subprocess.check_output([program, "--generate", str(puzzles), *options])
        return _children_cpu_seconds() - before

    # The difference leaves out what it costs the program to start.
    return (cost(count + 1) - cost(1)) * 1000 / count


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
