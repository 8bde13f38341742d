"""A signed-in player's board of one puzzle, as the account has it."""

from http import HTTPStatus
from typing import Any

from flask.typing import ResponseReturnValue

from uo.attempts import saves
from uo.attempts.reading import read_revision, read_save, read_which
from uo.declaration import Game
from uo.web import limits
from uo.web.reading import json_object, query_fields
from uo.web.sessions import player


def attempt(game: Game) -> dict[str, Any]:
    user = player()
    which = read_which(game, query_fields(whole=("size", "engine")))
    return saves.stored(user, which)._asdict() | {"result": saves.result_of(user, which)}


def save_attempt(game: Game) -> ResponseReturnValue:
    user, body = player(), json_object()
    which = read_which(game, body)
    revision, save = read_revision(body.get("revision")), read_save(body.get("save"))
    if revision > 0:
        is_stored = saves.replace(user, which, revision, save)
    else:
        limits.spend({limits.NEW_ATTEMPTS: user.id})
        is_stored = saves.begin(user, which, save)
    if is_stored:
        return {"revision": revision + 1}
    return saves.stored(user, which)._asdict(), HTTPStatus.CONFLICT
