"""A game's Stats page. Its script joins in what only the browser's log knows."""

from datetime import date
from typing import Any

from flask import Response

from uo import daily, ledger, schedule
from uo import stats as figures
from uo.declaration import Game
from uo.engines.interface import Slot
from uo.ledger.career import Career, SlotRecord
from uo.models import User
from uo.ratings.scoring import PROVISIONAL_RESULTS, explanation
from uo.web.reading import slot_arg
from uo.web.sessions import visitor
from uo.web.templating import page_or_partial


def stats(game: Game) -> Response:
    opening = schedule.opening_slot(game)
    slot = slot_arg(game, opening)
    return page_or_partial(
        "games/stats.html",
        "games/_stats.html",
        is_todays=game.has_daily and slot == opening,
        **panel(game, slot, visitor(), daily.today()),
    )


def panel(game: Game, slot: Slot, user: User | None, today: date) -> dict[str, Any]:
    """Gather what the page shows of one slot."""
    career = ledger.career_of(user, game) if user else Career()
    record = career.slots.get(slot.key) or SlotRecord()
    histogram = figures.histogram(game, slot, record)
    late = figures.days_played_late(user, game, slot) if user and game.has_daily else []
    known = {
        "slug": game.slug,
        "slot": slot.key,
        "today": today.isoformat(),
        "played": record.played,
        "solved": record.solved,
        "clean": record.clean,
        "best": record.best,
        "seconds": record.total_seconds,
        "edges": histogram.edges,
        "counts": histogram.counts,
        "streak": career.streak_on(game, today),
        "bestStreak": career.best_streak,
        "rating": round(career.rating) if career.rated else None,
        "runs": [[str(date.fromordinal(first)), last - first + 1] for first, last in career.runs],
        "late": [day.isoformat() for day in late],
    }
    return {
        "slot": slot,
        "known": known,
        "career": career,
        "histogram": histogram,
        "weeks": figures.calendar(career, today),
        "line": figures.rating_line(career),
        "results_to_go": PROVISIONAL_RESULTS - career.rated,
        "explanation": explanation(game),
    }
