"""A blueprint for each game, made from its declaration. Every view takes the game first."""

from collections.abc import Callable
from functools import wraps

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue
from werkzeug.utils import import_string

from uo.blueprints.games import (
    api,
    archive,
    attempts,
    chess_puzzles,
    leaderboards,
    play,
    races,
    replays,
    specials,
    stats,
    trials,
)
from uo.declaration import BaseGame, Game, TableGame
from uo.games import registry
from uo.puzzles.sources import source_of
from uo.web.sessions import needs_no_token

View = Callable[..., ResponseReturnValue]

_REPLAY = "/replay/<row:result_id>/"


def game_blueprint(game: BaseGame) -> Blueprint:
    blueprint = Blueprint(game.slug, __name__, url_prefix=f"/games/{game.slug}")
    blueprint.context_processor(lambda: {"game": registry.all_games().get(game.slug, game)})
    if isinstance(game, Game):
        _add_puzzle_routes(blueprint, game)
    elif isinstance(game, TableGame):
        add_routes = game.add_routes
        (import_string(add_routes) if isinstance(add_routes, str) else add_routes)(blueprint)
    return blueprint


def _add_puzzle_routes(blueprint: Blueprint, game: Game) -> None:
    def route(rule: str, view: View, method: str = "GET", *, needs_daily: bool = False) -> None:
        @wraps(view)
        def with_game(**arguments: object) -> ResponseReturnValue:
            current = registry.puzzle_games()[game.slug]  # staff may have turned its daily on
            if needs_daily and not current.has_daily:
                abort(404)
            return view(current, **arguments)

        blueprint.add_url_rule(rule, view_func=with_game, methods=[method])

    route("/", play.play)
    route("/api/solve/", api.solve, "POST")
    route("/api/attempt/", attempts.attempt)
    route("/api/attempt/", attempts.save_attempt, "PUT")
    route("/api/history/", api.history, "POST")
    route("/api/special/", specials.special)
    route("/boards/", leaderboards.boards)
    route("/api/settle/", leaderboards.settle, "POST")
    needs_no_token(blueprint, leaderboards.settle)  # it does only what has fallen due
    route("/stats/", stats.stats)
    route(_REPLAY, replays.replay)
    route(_REPLAY, replays.watch, "POST")
    if game.lineup:
        route("/api/daily/", api.todays_dailies, needs_daily=True)
        route("/api/archive/", archive.archive_days, needs_daily=True)
        route("/archive/", archive.archive_page, needs_daily=True)
    if not game.engine.knows_answer:
        route("/api/finished/", api.finished)
    if source_of(game).has_pictures:
        route("/api/pictures/", api.pictures)
    if game.can_be_sealed:
        route("/trials/", trials.trials)
        route("/trials/play/", trials.trial_board)
        route("/trials/<row:trial_id>/", trials.trial_result)
        route("/api/trials/", trials.start_trial, "POST")
        route("/api/trials/<row:trial_id>/finish/", trials.finish_trial, "POST")
        route("/api/trials/<row:trial_id>/give-up/", trials.give_up_trial, "POST")
        races.add_routes(blueprint, game)
    if source_of(game).serves_puzzles:
        route("/api/puzzle/", chess_puzzles.puzzle)
        route("/api/draw/", chess_puzzles.draw)
