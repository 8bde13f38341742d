"""The staff pages. One check here guards every route of every part."""

from flask import Blueprint, Response, render_template

from uo import daily
from uo.blueprints.admin import (
    brand,
    class_lists,
    days,
    invitations,
    leagues,
    players,
    puzzles,
    site,
    solves,
    specials,
)
from uo.games import registry
from uo.staff import activity, log, sealed_solves, traffic
from uo.staff.solves import count_held
from uo.web import sessions
from uo.web.reading import page_arg

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
blueprint.context_processor(lambda: {"games": registry.all_games()})
for part in (
    puzzles,
    specials,
    days,
    players,
    class_lists,
    leagues,
    solves,
    invitations,
    site,
    brand,
):
    blueprint.register_blueprint(part.blueprint)


@blueprint.before_request
def _admit_only_staff() -> None:
    sessions.staff()


@blueprint.after_request
def _leave_no_copy(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/")
def index() -> str:
    traffic.meter().write()
    return render_template(
        "admin/today.html",
        activity=activity.up_to(daily.today()),
        held=count_held() + sealed_solves.count_held(),
    )


@blueprint.get("/log/")
def actions() -> str:
    return render_template("admin/log.html", page=log.page(page_arg()))
