"""Putting a past in place without playing it: in the database, or in a browser."""

from datetime import date, timedelta

from tests.support.pages import store
from uo import ledger, schedule, streaks
from uo.catalog import daily_games
from uo.models import Outcome, Result, Timing, User, db

TODAY = date(2026, 12, 25)
SLUGS = [game.slug for game in daily_games(TODAY)]


def days_ago(*counts, today=TODAY):
    return [today - timedelta(days=count) for count in counts]


def plant_results(app, user_id, days, slugs=SLUGS, **columns):
    """Give a player an on-the-day result in each of these games on each of these days."""
    usual = {"outcome": Outcome.SOLVED, "timing": Timing.VERIFIED, "hints": 0, "mistakes": 0}
    with app.app_context():
        for game in (game for game in daily_games(min(days)) if game.slug in slugs):
            dailies = schedule.dailies_between(game, min(days), max(days))
            for day in days:
                daily = schedule.featured(dailies[day])
                slot, code, engine = daily.name
                puzzle = {"slot": slot.key, "code": code, "engine": engine, "daily_id": daily.id}
                values = puzzle | usual | {"identity": daily.identity, "seconds": 200} | columns
                db.session.add(Result(user_id=user_id, game=game.slug, day=day, **values))
        streaks.recount(user_id)
        db.session.commit()


def strike(app, user_id, day, slug):
    with app.app_context():
        struck = db.session.query(Result).filter_by(user_id=user_id, day=day, game=slug).one()
        struck.timing = Timing.STRUCK
        ledger.refresh(db.session.get(User, user_id))
        db.session.commit()


def plant_log(page, solved):
    """Replace a browser's log. `solved` gives the days for each slug."""
    if page.url == "about:blank":
        page.goto("/")
    entry = {"s": 200, "b": "7"}
    items = {slug: {str(day): entry for day in days} for slug, days in solved.items()}
    store(page, "uo:dailies", {"items": items})
