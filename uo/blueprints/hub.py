"""The front page."""

from flask import Blueprint, render_template

from uo import daily
from uo.catalog import GAMES, daily_games

blueprint = Blueprint("hub", __name__)


@blueprint.get("/")
def index() -> str:
    return render_template("hub.html", games=GAMES.values(), dailies=daily_games(daily.today()))
