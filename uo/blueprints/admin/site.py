"""What can be set for the whole site, and the choice of games."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import site_settings
from uo.games import registry
from uo.ops import game_choice
from uo.staff.puzzles import library_games
from uo.web import sessions
from uo.web.forms import attempt, done

blueprint = Blueprint("site", __name__, url_prefix="/site")
blueprint.before_request(site_settings.read)  # a form may have gone to another worker


@blueprint.get("/")
def index() -> str:
    return render_template(
        "admin/site.html", offered=registry.offered(), has_libraries=bool(library_games())
    )


@blueprint.get("/games/")
def games() -> str:
    return render_template(
        "admin/games.html", offered=registry.offered(), is_fixed=registry.is_fixed()
    )


@blueprint.post("/games/")
def choose_games() -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        what = game_choice.choose(sessions.staff(), _ticked("game-"), _ticked("daily-"))
        return done(what, url_for(".games"))

    return attempt(answer, games)


def _ticked(prefix: str) -> set[str]:
    return {name.removeprefix(prefix) for name in request.form if name.startswith(prefix)}
