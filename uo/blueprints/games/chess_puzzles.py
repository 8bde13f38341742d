"""The JSON that gives a board its puzzle, for a game whose browser cannot make one from a code."""

from flask import Response, jsonify, request

from uo.declaration import Game
from uo.engines.interface import Slot
from uo.puzzles.sources import source_of
from uo.web.reading import slot_arg

# An id always means the same puzzle, so one that has been opened also reloads offline.
FOR_A_WEEK = "private, max-age=604800"


def puzzle(game: Game) -> Response:
    """Give the puzzle that `?code=` names."""
    source = source_of(game)
    name = source.name(Slot(None), request.args.get("code", ""))
    response = jsonify(name.as_json() | source.make(name)._asdict())
    response.headers["Cache-Control"] = FOR_A_WEEK
    return response


def draw(game: Game) -> Response:
    """List some codes of `?slot=`, at random."""
    return jsonify(codes=source_of(game).draw(slot_arg(game)))
