"""A replay's page, and agreeing to what watching it costs."""

from http import HTTPStatus

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from uo.declaration import Game
from uo.play import replays
from uo.play.replays import Access
from uo.puzzles.sources import source_of
from uo.web.sessions import player, visitor


def replay(game: Game, result_id: int) -> ResponseReturnValue:
    found = replays.find(game, result_id, visitor())
    page = render_template(
        "games/replay.html",
        replay=found,
        recording=found.recording(),
        has_library=source_of(game).has_library,
    )
    is_refused = found.access in (Access.NOT_YET, Access.SIGN_IN)
    return page, HTTPStatus.FORBIDDEN if is_refused else HTTPStatus.OK


def watch(game: Game, result_id: int) -> ResponseReturnValue:
    replays.accept_price(game, result_id, player())
    return redirect(url_for(".replay", result_id=result_id), HTTPStatus.SEE_OTHER)
