"""The JSON that gives a board one of the host's own puzzles, which no browser can make."""

from flask import Response, jsonify, request

from uo.declaration import Game
from uo.puzzles import specials
from uo.puzzles.sources import source_of


def special(game: Game) -> Response:
    """Give the special that `?code=` names, once it is out."""
    code = source_of(game, specials.SLOT).read_code(request.args.get("code", ""))
    found = specials.for_players(game, code)
    return jsonify(puzzle=found.puzzle, answer=found.answer, credit=specials.credit(found))
