"""Judging what an entrant sends, and stopping their clock. No time that they claim is read."""

from dataclasses import dataclass

from uo import daily
from uo.lib.refusal import Conflict
from uo.models import Ending, SealedEntry, Timing
from uo.puzzles import answers
from uo.sealed import entries
from uo.sealed.puzzles import game_of


@dataclass(frozen=True)
class Solve:
    milliseconds: int
    timing: Timing
    moves: list[list[int]] | None


def finish(entry: SealedEntry, body: object) -> bool:
    """Judge a posted `{answer, moves}` and stop the clock. Tell whether this post stopped it."""
    return stop_clock(entry, judge(entry, body))


def judge(entry: SealedEntry, body: object) -> Solve:
    """Time a right answer as of now, and refuse any other. It writes nothing, so needs no lock."""
    arrived_at = daily.now()
    fields = answers.read_object(body)
    answer, moves = answers.read_answer(fields), answers.read_moves(fields)
    if entry.ending is not Ending.SOLVED and not entry.is_running:
        raise _too_late(entry)
    engine, clues = game_of(entry.puzzle).engine, entries.clues_of(entry)
    answers.require_right(engine, clues, answer)

    milliseconds = (arrived_at - entry.started_at) // entries.MILLISECOND
    if not answers.log_leads_to(engine, clues, moves, answer):
        return Solve(milliseconds, Timing.UNRANKED, None)
    is_superhuman = milliseconds / 1000 < answers.least_seconds(engine, clues, answer)
    timing = Timing.HELD if is_superhuman else Timing.VERIFIED
    # A log's times are the browser's word, and its replay must not outlast the solve.
    return Solve(milliseconds, timing, [[min(at, milliseconds), *move] for at, *move in moves])


def stop_clock(entry: SealedEntry, solve: Solve) -> bool:
    """Keep a solve, unless an earlier one stands, and tell whether it was kept."""
    is_first = entries.end(entry, Ending.SOLVED, **vars(solve))
    if entry.ending is not Ending.SOLVED:
        raise _too_late(entry)
    return is_first


def _too_late(entry: SealedEntry) -> Conflict:
    if entry.ending is Ending.GAVE_UP:
        return Conflict("You have already given this puzzle up.")
    return Conflict("The time for this puzzle has run out.")
