"""What follows an account in every game: its list of open attempts, and its preferences."""

from typing import Any

from flask import Blueprint

from uo.attempts import preferences, saves
from uo.web import limits
from uo.web.reading import json_object
from uo.web.sessions import player

blueprint = Blueprint("progress", __name__, url_prefix="/accounts/api")


@blueprint.get("/attempts/")
def open_attempts() -> dict[str, Any]:
    return {"attempts": list(saves.open_attempts(player()))}


@blueprint.get("/preferences/")
def all_preferences() -> dict[str, Any]:
    return {"preferences": preferences.of(player())}


@blueprint.post("/preferences/")
def change_preferences() -> dict[str, Any]:
    user, changes = player(), json_object().get("preferences")
    limits.spend({limits.PREFERENCES: user.id})
    preferences.change(user, changes)
    return all_preferences()
