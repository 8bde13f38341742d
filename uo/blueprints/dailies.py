"""The Dailies page."""

from flask import Blueprint, render_template

from uo import daily, schedule
from uo.catalog import daily_games

blueprint = Blueprint("dailies", __name__, url_prefix="/dailies")


@blueprint.get("/")
def index() -> str:
    day = daily.today()
    rows = [(game, schedule.featured(schedule.dailies_on(game, day))) for game in daily_games(day)]
    return render_template("dailies/index.html", day=day, rows=rows)
