"""Everything that is derived from results: totals, ratings, and the lines of every leaderboard.

It is brought up to date as each result arrives, so that no page adds up a history or a field.
"""

from uo.scoring.summaries.player_totals import PlayerTotals
from uo.scoring.summaries.rebuilding import rebuild
from uo.scoring.summaries.updating import (
    absent,
    lock_players,
    record,
    record_together,
    refresh,
    settle_absent,
    stored_totals_of,
    totals_by_game,
    totals_of,
)

__all__ = [
    "PlayerTotals",
    "absent",
    "lock_players",
    "rebuild",
    "record",
    "record_together",
    "refresh",
    "settle_absent",
    "stored_totals_of",
    "totals_by_game",
    "totals_of",
]
