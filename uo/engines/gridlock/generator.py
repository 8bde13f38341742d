"""From a code to a lot of the library, read from the same files that the browser imports."""

import re
from functools import cache
from pathlib import Path

from uo.engines.gridlock.solver import LEAST_PAR, shortest
from uo.engines.interface import Made, Slot
from uo.engines.stream import Stream

SLOTS = tuple(Slot(None, difficulty) for difficulty in LEAST_PAR)
LIBRARY_FOLDER = Path(__file__).parents[2] / "static" / "games" / "gridlock" / "lots"


@cache
def lots(difficulty: str) -> list[str]:
    module = (LIBRARY_FOLDER / f"{difficulty}.js").read_text(encoding="utf-8")
    return re.findall(r'"(.+)"', module)


def generate(slot: Slot, stream: Stream) -> Made:
    lot = stream.pick(lots(slot.key))
    answer = shortest(lot) or []
    return Made({"game": "gridlock", "lot": lot, "par": len(answer)}, answer)
