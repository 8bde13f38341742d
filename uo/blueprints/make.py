"""The editor, which anyone can use. Drafts stay in the browser, and nothing is stored here."""

import io
from typing import Any

from flask import Blueprint, render_template, request, url_for

from uo import formats
from uo.declaration import Game
from uo.engines.shapes import LARGEST_SIDE
from uo.formats.verdict import judge
from uo.games import registry
from uo.lib.refusal import Refusal, Unknown
from uo.puzzles.sources import source_of
from uo.web import limits, reading, throttle
from uo.web.sessions import needs_no_token
from uo.web.uploads import takes_file

blueprint = Blueprint("make", __name__, url_prefix="/make")
# A guest has no session to hold a token, and no view here changes anything.
needs_no_token(blueprint)

LARGEST_PICTURE = 16 * 2**20
VERDICT_SECONDS = 3
"""Of CPU. Less than an import gets, as another draft will soon follow."""


@blueprint.get("/")
def index() -> str:
    """Offer the games or, given `game` or `puzzle`, show the editor."""
    text, slug = request.args.get("puzzle"), request.args.get("game")
    if not text and not slug:
        return render_template("make/index.html", games=_editable().values())
    puzzle = formats.read(text).puzzle if text else None
    game = _game(puzzle["game"] if puzzle else slug)
    return render_template(
        "make/editor.html",
        game=game,
        puzzle=puzzle,
        takes_pictures=source_of(game).has_pictures,
        largest_picture=LARGEST_PICTURE,
        largest_side=LARGEST_SIDE,
    )


@blueprint.post("/api/verdict/")
def verdict() -> dict[str, Any]:
    puzzle = reading.json_object().get("puzzle")
    if not isinstance(puzzle, dict):
        raise Refusal("puzzle must be an object.")
    _game(puzzle.get("game"))
    word = formats.compact(puzzle)
    limits.spend({limits.DRAFTS: throttle.address()})
    found = judge(puzzle, VERDICT_SECONDS)
    return {
        "ok": True,
        **found._asdict(),
        "links": {
            "play": url_for("own.index", puzzle=word),
            "library": url_for("admin.specials.new", puzzle=word),
            "puzz_link": formats.puzz_link(puzzle),
        },
    }


@blueprint.post("/api/picture/")
@takes_file(LARGEST_PICTURE)
def picture() -> dict[str, Any]:
    """Read the body as a picture, and give its greys."""
    from uo.formats import greys  # it imports Pillow

    limits.spend({limits.PICTURES: throttle.address()})
    return {"ok": True, **greys.read(io.BytesIO(request.get_data()), LARGEST_PICTURE)._asdict()}


def _editable() -> dict[str, Game]:
    return {slug: game for slug, game in registry.puzzle_games().items() if game.has_editor}


def _game(slug: object) -> Game:
    games = _editable()
    if not isinstance(slug, str) or slug not in games:
        titles = ", ".join(game.title for game in games.values()) or "none of its games"
        raise Unknown(f"This site has no editor for that game. It has one for {titles}.")
    return games[slug]
