"""Keeping up with which games are on, and telling pages of the days that do not count."""

import time
from datetime import date
from math import inf

from flask import Flask, abort, current_app, request
from sqlalchemy.exc import SQLAlchemyError

from uo import daily, site_settings
from uo.declaration import Game
from uo.games import days_off, registry
from uo.models import db
from uo.models.days_off import WHOLE_SITE
from uo.ops import switching
from uo.web import mending

RETRY_SECONDS = 10


def init_app(app: Flask) -> None:
    app.before_request(_catch_up)
    app.before_request(_refuse_game_that_is_off)
    app.jinja_env.globals["days_off"] = _for_script
    app.jinja_env.globals["recent_rulings"] = _recent_rulings


def _catch_up() -> None:
    if request.endpoint in (None, "static") or request.blueprint == "health":
        return
    if time.monotonic() < current_app.extensions.get("uo.history_failed_until", 0):
        return
    try:
        site_settings.catch_up()
        if "uo.switches_recorded" not in current_app.extensions:
            switching.record()
            current_app.extensions["uo.switches_recorded"] = True
        mending.catch_up()
    except SQLAlchemyError:
        # Some pages need no database, and must not each wait for it. The rest report the fault.
        current_app.extensions["uo.history_failed_until"] = time.monotonic() + RETRY_SECONDS
        db.session.rollback()


def _refuse_game_that_is_off() -> None:
    if any(game.slug in request.blueprints for game in registry.current().off):
        abort(404)


def _for_script() -> dict[str, list[list[str]]]:
    return days_off.last_read().as_json([WHOLE_SITE, *registry.all_games()])


def _recent_rulings(days: float = inf) -> list[tuple[date, Game | None]]:
    """List the days that staff have lately ruled on, each with its void game if it has one."""
    games = registry.puzzle_games()
    return [
        (span.first, games.get(span.game))
        for span in days_off.last_read().rulings()
        if (daily.today() - span.first).days < days
        and (span.game == WHOLE_SITE or span.game in games)
    ]
