"""Judging in a process of its own, which can be stopped whatever it is doing."""

import json
import subprocess
import sys
from functools import lru_cache
from threading import BoundedSemaphore

from uo.engines.interface import Puzzle
from uo.formats.validating import validate
from uo.formats.verdict.findings import Verdict
from uo.lib.refusal import TooMany

SECONDS = 5.0
"""Of CPU time."""

_SLOWDOWN = 4
"""On a busy machine the wait may be this many times the CPU's share."""

_AT_ONCE = BoundedSemaphore(2)
"""A worker's other threads stay free for pages."""

_WAIT_FOR_A_TURN = 1
_PROGRAM = (sys.executable, "-P", "-m", "uo.formats.verdict.judging")


class _Hurried(Exception):
    """Carries what a busy machine had time for, past the cache."""


def judge(puzzle: Puzzle, seconds: float = SECONDS) -> Verdict:
    """Raise a Refusal if the puzzle is malformed, or if this process is busy with two others."""
    if validate(puzzle) == "chess":
        return Verdict(answer=puzzle["line"][1::2])
    try:
        printed = _run(json.dumps(puzzle, sort_keys=True), seconds)
    except _Hurried as hurried:
        printed = hurried.args[0]
    verdict = Verdict(*json.loads(printed))
    return verdict._replace(open_cells=tuple(verdict.open_cells))


@lru_cache(maxsize=64)
def _run(puzzle: str, seconds: float) -> bytes:
    if not _AT_ONCE.acquire(timeout=_WAIT_FOR_A_TURN):
        raise TooMany("Other puzzles are being checked. Try again in a moment.", int(SECONDS))
    try:
        ended = subprocess.run(
            [*_PROGRAM, str(seconds)],
            input=puzzle.encode(),
            capture_output=True,
            timeout=(seconds + 1) * _SLOWDOWN,
            check=False,
        )
    except subprocess.TimeoutExpired as stopped:
        raise _Hurried(_last_line(stopped.stdout or b"")) from None
    finally:
        _AT_ONCE.release()
    # A signal means that it met a limit. Any other failure is a fault of ours.
    if ended.returncode > 0:
        raise RuntimeError(f"Judging a puzzle failed:\n{ended.stderr.decode()}")
    return _last_line(ended.stdout)


def _last_line(output: bytes) -> bytes:
    """Each whole line is a better verdict than the one before it."""
    return [b"[]", *output.split(b"\n")[:-1]][-1]
