"""Finding any league, and taking one over."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo.leagues import roster
from uo.staff import leagues
from uo.web import sessions
from uo.web.forms import done
from uo.web.reading import page_arg

blueprint = Blueprint("leagues", __name__, url_prefix="/leagues")


@blueprint.get("/")
def index() -> str:
    typed = request.args.get("q", "")
    page = leagues.search(typed, page_arg())
    return render_template("admin/leagues.html", page=page, q=typed or None)


@blueprint.post("/<row:league_id>/take-over/")
def take_over(league_id: int) -> ResponseReturnValue:
    staff = sessions.staff()
    news = leagues.take_over(staff, roster.opened(staff, league_id))
    return done(news, url_for("leagues.show", league_id=league_id))
