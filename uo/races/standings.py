"""Who stands where in a race. Anyone with its link may see all of this."""

from typing import Any

from uo.models import Ending, Race, Racer, Timing
from uo.sealed import entries

FULL = 100


def of(race: Race) -> list[dict[str, Any]]:
    """List the racers, best first. Times that agree to the hundredth share a place."""
    ranked = sorted(racer.entry.seconds or 0 for racer in race.racers if _is_ranked(racer))
    is_over = race.puzzle.is_over
    return [
        {
            "seat": racer.seat,
            "filled": FULL if racer.entry.ending is Ending.SOLVED else racer.filled,
            "outcome": entries.ending_of(racer.entry),
            "seconds": racer.entry.seconds,
            "timing": racer.entry.timing,
            "place": ranked.index(racer.entry.seconds or 0) + 1 if _is_ranked(racer) else None,
            "has_replay": is_over and racer.entry.timing in (Timing.VERIFIED, Timing.HELD),
        }
        for racer in sorted(race.racers, key=_order)
    ]


def _is_ranked(racer: Racer) -> bool:
    return racer.entry.timing is Timing.VERIFIED


def _order(racer: Racer) -> tuple[bool, bool, bool, int, int]:
    """Placed, then still solving, then solved with no place, then the rest."""
    entry = racer.entry
    is_solved = entry.ending is Ending.SOLVED
    groups = (not _is_ranked(racer), not entry.is_running, not is_solved)
    return *groups, entry.milliseconds or 0, -racer.filled
