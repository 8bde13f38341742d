"""An account's figures in a table game, laid out for its Stats page."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from uo.models import TableResult, User
from uo.scoring.ratings.scoring import PROVISIONAL_RESULTS
from uo.scoring.stats import line_through
from uo.tables import results


def panel(slug: str, user: User | None, own: Sequence[str]) -> dict[str, Any]:
    """`own` names the game's own figures, which are added up."""
    played = results.of(user.id, slug) if user else []
    days_ends = {
        result.day: (result.day.toordinal(), round(result.rating), number)
        for number, result in enumerate(played, 1)
    }
    return {
        "own": own,
        "figures": _figures(played, own),
        "line": line_through(sorted(days_ends.values())),
        "games_to_go": PROVISIONAL_RESULTS - len(played),
    }


def _figures(played: Sequence[TableResult], own: Sequence[str]) -> Counter[str]:
    figures = Counter(played=len(played))
    for result in played:
        figures["won"] += result.is_won
        figures[f"place{result.place}"] += 1
        figures.update({name: result.figures.get(name, 0) for name in own})
        figures["streak"] = figures["streak"] + 1 if result.is_won else 0
        figures["bestStreak"] = max(figures["bestStreak"], figures["streak"])
    return figures
