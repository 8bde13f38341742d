"""Forgiven days and void dailies."""

from collections.abc import Callable
from datetime import date

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import daily
from uo.declaration import Game
from uo.games import days_off, registry
from uo.lib.refusal import Unknown
from uo.models import User
from uo.scoring.mending import count_waiting
from uo.staff import days
from uo.web import mending, sessions
from uo.web.forms import attempt, done

blueprint = Blueprint("days", __name__, url_prefix="/days")


@blueprint.get("/")
def index() -> str:
    days_off.forget()  # the form may have gone to another worker
    days_off.calendar()
    return render_template(
        "admin/days.html", dailies=registry.daily_games(daily.today()), waiting=count_waiting()
    )


@blueprint.post("/")
def excuse() -> ResponseReturnValue:
    return _rule(days.excuse)


@blueprint.post("/take-back/")
def take_back() -> ResponseReturnValue:
    return _rule(days.take_back)


def _rule(ruling: Callable[[User, date, Game | None], str]) -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        day, slug = daily.read_day(request.form.get("day", "")), request.form.get("game", "")
        game = registry.puzzle_games().get(slug)
        if slug and game is None:
            raise Unknown("This site has no such game.")
        what = ruling(sessions.staff(), day, game)
        mending.wake()
        return done(what, url_for(".index"))

    return attempt(answer, index)
