"""Putting a past in place without playing it: in the database, or in a browser."""

from datetime import timedelta

from tests.support.pages import store, stored
from tests.support.results import TODAY, new_result
from uo.catalog import GAMES, daily_games
from uo.models import Result, Timing, User, db
from uo.puzzles import schedule
from uo.scoring import streaks, summaries

SLUGS = [game.slug for game in daily_games(TODAY)]


def days_ago(*counts, today=TODAY):
    return [today - timedelta(days=count) for count in counts]


def plant_results(app, user_id, days, slugs=SLUGS, **columns):
    """Give a player an on-the-day result in each of these games on each of these days."""
    with app.app_context():
        user = db.session.get(User, user_id)
        for game in map(GAMES.get, slugs):
            schedule.dailies_between(game, min(days), max(days))  # in one go, which is quicker
            for day in days:
                new_result(user, 200, day, game, **columns)
        streaks.recount(user_id)
        db.session.commit()


def strike(app, user_id, day, slug):
    with app.app_context():
        struck = db.session.query(Result).filter_by(user_id=user_id, day=day, game=slug).one()
        struck.timing = Timing.STRUCK
        summaries.refresh(db.session.get(User, user_id))
        db.session.commit()


def plant_log(page, solved, seconds=200, slot="7"):
    """Replace a browser's log. `solved` gives the days for each slug."""
    if page.url == "about:blank":
        page.goto("/")
    entry = {"s": seconds, "b": slot}
    items = {slug: {str(day): entry for day in days} for slug, days in solved.items()}
    store(page, "uo:dailies", {"items": items})


def logged(page):
    """List the days in a browser's log, for each slug that has any."""
    items = (stored(page, "uo:dailies") or {}).get("items", {})
    return {slug: sorted(days) for slug, days in items.items() if days}
