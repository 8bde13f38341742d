"""Today's board alone, for the sites in `UO_EMBED_ORIGINS` to frame."""

from flask import Blueprint, Response, abort, current_app, render_template

from uo import daily
from uo.games import registry
from uo.web import assets, security, sessions
from uo.web.game_info import todays_game_info

blueprint = Blueprint("embed", __name__, url_prefix="/embed")


@blueprint.before_request
def _require_embedding() -> None:
    if not current_app.config["EMBED_ORIGINS"] or current_app.config["PRIVATE"]:
        abort(404)


@blueprint.get("/<slug>/")
def board(slug: str) -> str:
    game = registry.puzzle_games().get(slug)
    if game is None or not game.exists_on(daily.today()):
        abort(404)
    # A page of the same domain sends the cookie, and could lure a player's clicks.
    sessions.treat_as_guest()
    page = render_template("games/embed.html", game=game, game_info=todays_game_info(game))
    security.allow_framing_by(current_app.config["EMBED_ORIGINS"])
    return page


@blueprint.get("/resize.js")
def resize() -> Response:
    """Give the framing page its script, at an address that outlasts deploys."""
    response = Response(assets.contents("kit/embed/resize.js"), mimetype="text/javascript")
    response.headers["Cache-Control"] = "public, max-age=3600"
    return response
