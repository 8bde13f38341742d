"""Everything that is derived from results: careers, ratings, and the lines of every board.

It is brought up to date as each result arrives, so that no page adds up a history or a field.
"""

from uo.ledger.career import Career
from uo.ledger.keeping import (
    career_of,
    careers_of,
    lock_players,
    record,
    record_together,
    refresh,
    settle_absent,
)
from uo.ledger.rebuilding import rebuild

__all__ = [
    "Career",
    "career_of",
    "careers_of",
    "lock_players",
    "rebuild",
    "record",
    "record_together",
    "refresh",
    "settle_absent",
]
