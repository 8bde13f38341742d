"""The front page, the list of unfinished puzzles, the help, the credits and the host's pages."""

from flask import Blueprint, Response, abort, make_response, render_template

from uo import branding, daily
from uo.declaration import by_shelf
from uo.games import registry
from uo.scoring import streaks
from uo.web.game_info import undated_game_info
from uo.web.help import subjects
from uo.web.page_cache import cached_for_guests
from uo.web.sessions import visitor

blueprint = Blueprint("hub", __name__)


@blueprint.get("/")
@cached_for_guests
def index() -> Response:
    day, user = daily.today(), visitor()
    page = render_template(
        "hub.html",
        day=day,
        games=registry.all_games().values(),
        shelves=by_shelf(registry.all_games().values()),
        dailies=registry.daily_games(day),
        at_stake=streaks.of(user.id).at_stake(day) if user else 0,
    )
    return make_response(page)


@blueprint.get("/unfinished/")
def unfinished() -> str:
    """Give the frame of the list. Its script finds the puzzles."""
    game_info = {slug: undated_game_info(game) for slug, game in registry.puzzle_games().items()}
    return render_template(
        "unfinished.html", games=registry.puzzle_games().values(), game_info=game_info
    )


@blueprint.get("/help/")
@cached_for_guests
def help_page() -> Response:
    return make_response(render_template("help.html", subjects=subjects()))


@blueprint.get("/credits/")
def credits() -> str:
    return render_template("credits.html")


@blueprint.get("/about/")
@cached_for_guests
def about() -> Response:
    return _hosts_page("about")


@blueprint.get("/privacy/")
@cached_for_guests
def privacy() -> Response:
    return _hosts_page("privacy")


def _hosts_page(page: str) -> Response:
    if page not in branding.current().pages:
        abort(404)
    return make_response(render_template("hosts_page.html", page=page))
