"""Held solves, and rulings on any solve."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo.blueprints.admin import players
from uo.sealed import entries
from uo.staff import sealed_solves, solves
from uo.web import sessions
from uo.web.forms import attempt, done
from uo.web.reading import page_arg

blueprint = Blueprint("solves", __name__)

RULINGS = {"release": solves.release, "strike": solves.strike, "restore": solves.restore}


@blueprint.get("/held/")
def held() -> str:
    return render_template(
        "admin/held.html", page=solves.held(page_arg()), sealed=sealed_solves.held(page_arg())
    )


@blueprint.post(f"/solves/<row:result_id>/<any({', '.join(RULINGS)}):ruling>/")
def rule(result_id: int, ruling: str) -> ResponseReturnValue:
    result = solves.with_id(result_id)
    return _answer(lambda: RULINGS[ruling](sessions.staff(), result), result.user_id)


@blueprint.get("/sealed/<row:entry_id>/")
def sealed_replay(entry_id: int) -> str:
    """Staff wait for the puzzle to be over like anyone else, since they may have a go to come."""
    entry, solver = sealed_solves.with_id(entry_id)
    return render_template("admin/sealed_replay.html", solver=solver, **entries.for_review(entry))


@blueprint.post(f"/sealed/<row:entry_id>/<any({', '.join(RULINGS)}):ruling>/")
def rule_sealed(entry_id: int, ruling: str) -> ResponseReturnValue:
    _, player = sealed_solves.with_id(entry_id)
    return _answer(lambda: sealed_solves.rule(sessions.staff(), entry_id, ruling), player.id)


def _answer(make_ruling: Callable[[], str], user_id: int) -> ResponseReturnValue:
    """Lead back to the list that the ruling was made from."""
    number = page_arg() if page_arg() > 1 else None
    if request.args.get("list") == "player":
        page = partial(players.show, user_id)
        onward = url_for("admin.players.show", user_id=user_id, page=number)
    else:
        page, onward = partial(held), url_for(".held", page=number)
    return attempt(lambda: done(make_ruling(), onward), page)
