"""Running the search for lots, and writing what it finds as the engines read it."""

import json
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from uo.lib.refusal import Refusal

SEED = "gridlock|1"
"""The seed of engine version 1's library."""

_SEARCH = Path(__file__).with_name("search.js")


class Band(NamedTuple):
    """What to search for at one difficulty."""

    fewest: int
    most: int
    """The range of par."""

    lots: int
    cars: int
    """How many cars a climb starts with."""

    family: int
    """How many lots one climb gives before the next starts afresh."""


BANDS = {
    "easy": Band(fewest=6, most=12, lots=500, cars=8, family=10),
    "medium": Band(fewest=13, most=24, lots=500, cars=12, family=50),
    "hard": Band(fewest=25, most=99, lots=2000, cars=13, family=100),
}


def search(band: Band, seed: str) -> Iterator[str]:
    """Yield a band's lots as they are found. A shorter search gives the start of a longer one."""
    node = shutil.which("node")
    if node is None:
        raise Refusal("The search for lots needs Node 20 or later on the PATH.")
    command = [node, str(_SEARCH), json.dumps(band._asdict()), seed]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        yield from (line.strip() for line in process.stdout or ())
    if process.returncode:
        raise Refusal(f"The search for lots stopped with status {process.returncode}.")


def as_module(lots: Iterable[str]) -> str:
    """Write lots as a script, which the browser imports and `uo.engines.gridlock` reads."""
    lines = "".join(f'  "{lot}",\n' for lot in lots)
    warning = "// Made by `uo gridlock build`. A code picks a lot by its place, so never edit this."
    return f"{warning}\nexport default [\n{lines}];\n"
