"""Held solves, and rulings on any solve."""

from functools import partial

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo.blueprints.admin import players
from uo.staff import solves
from uo.web import sessions
from uo.web.forms import attempt, done
from uo.web.reading import page_arg

blueprint = Blueprint("solves", __name__)

RULINGS = {"release": solves.release, "strike": solves.strike, "restore": solves.restore}


@blueprint.get("/held/")
def held() -> str:
    return render_template("admin/held.html", page=solves.held(page_arg()))


@blueprint.post(f"/solves/<row:result_id>/<any({', '.join(RULINGS)}):ruling>/")
def rule(result_id: int, ruling: str) -> ResponseReturnValue:
    result = solves.with_id(result_id)
    number = page_arg() if page_arg() > 1 else None
    if request.args.get("list") == "player":
        page = partial(players.show, result.user_id)
        onward = url_for("admin.players.show", user_id=result.user_id, page=number)
    else:
        page, onward = partial(held), url_for(".held", page=number)
    return attempt(lambda: done(RULINGS[ruling](sessions.staff(), result), onward), page)
