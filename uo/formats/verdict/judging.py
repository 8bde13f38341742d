"""The program that `judge` runs. It reads a puzzle, and prints a verdict whenever it knows more."""

import json
import math
import resource
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from time import process_time

from uo.engines.interface import Deduced, Puzzle
from uo.formats.validating import ENGINES
from uo.formats.verdict.findings import Verdict
from uo.formats.verdict.search import Search

MOST_BYTES = 512 * 2**20

# Shares of the time. The search settles most puzzles at once, and deduction most of the rest.
_FIRST_SEARCH = 0.15
_DEDUCING = 0.5
_FINDING_OPEN_CELLS = 0.15


def verdicts(puzzle: Puzzle, seconds: float) -> Iterator[Verdict]:
    end = process_time() + seconds
    search = Search(puzzle)
    search.look_for_two(until=process_time() + seconds * _FIRST_SEARCH)
    yield search.verdict

    deduced = None
    if search.verdict.answers in ("one", "undecided"):
        share = 1 if search.verdict.answers == "one" else _DEDUCING
        deduced = _deduce(puzzle, (end - process_time()) * share)
    if deduced and deduced.tier:
        yield Verdict("one", deduced.answer, deduced.tier)
        return

    search.look_for_two(until=end)
    is_beyond_hints = deduced is not None and search.verdict.answers == "one"
    yield search.verdict._replace(beyond_hints=is_beyond_hints)
    if search.verdict.answers == "several":
        search.find_open_cells(until=min(end, process_time() + seconds * _FINDING_OPEN_CELLS))
        yield search.verdict


def _deduce(puzzle: Puzzle, seconds: float) -> Deduced | None:
    """Return None if time runs out."""

    def give_up(*_: object) -> None:
        raise TimeoutError

    engine = ENGINES[puzzle["game"]]
    assert engine.solve is not None
    signal.signal(signal.SIGPROF, give_up)
    try:
        signal.setitimer(signal.ITIMER_PROF, max(seconds, 0.01))
        deduced = engine.solve(puzzle)
        signal.setitimer(signal.ITIMER_PROF, 0)
    except TimeoutError:
        return None
    # Deductions take it for granted that there is an answer.
    is_right = deduced.answer is not None and engine.check(puzzle, deduced.answer) is None
    return deduced if is_right else Deduced()


def _set_limits(seconds: float) -> None:
    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: math.ceil(seconds) + 1,
        resource.RLIMIT_AS: MOST_BYTES,
    }
    for kind, most in limits.items():
        with suppress(ValueError):  # the host's own limit is lower, or macOS has no such limit
            resource.setrlimit(kind, (most, most))


def main(seconds: float) -> None:
    _set_limits(seconds)
    with suppress(MemoryError):
        for verdict in verdicts(json.load(sys.stdin), seconds):
            sys.stdout.write(json.dumps(verdict) + "\n")
            sys.stdout.flush()


if __name__ == "__main__":
    main(float(sys.argv[1]))
