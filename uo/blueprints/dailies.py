"""The Dailies page."""

from typing import Any

from flask import Blueprint, Response

from uo import daily, overview
from uo.web.keeping import kept_for_guests
from uo.web.sessions import player, visitor
from uo.web.templating import page_or_partial

blueprint = Blueprint("dailies", __name__, url_prefix="/dailies")


@blueprint.get("/")
@kept_for_guests
def index() -> Response:
    return page_or_partial(
        "dailies/index.html",
        "dailies/_today.html",
        overview=overview.of_day(daily.today(), visitor()),
        state_words=overview.STATE_WORDS,
    )


@blueprint.get("/api/log/")
def log() -> dict[str, Any]:
    user = player()
    return {"ok": True, "user": user.id, **overview.solve_log(user, daily.today())}
