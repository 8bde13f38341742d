"""The library of the host's own puzzles."""

from collections.abc import Callable
from datetime import date

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import daily, formats
from uo.leagues.sets.setting import USUAL_LENGTH
from uo.lib.refusal import Refusal
from uo.models import League
from uo.puzzles.specials import is_out, size_of
from uo.staff import leagues, specials
from uo.staff.puzzles import FURTHEST_AHEAD
from uo.web import sessions
from uo.web.forms import attempt, done
from uo.web.reading import page_arg

blueprint = Blueprint("specials", __name__, url_prefix="/specials")
blueprint.context_processor(lambda: {"size_of": size_of, "is_out": is_out})


@blueprint.get("/")
def index() -> str:
    return render_template("admin/specials.html", page=specials.page(page_arg()))


@blueprint.get("/add/")
def new() -> str:
    """`puzzle`, `title` and `by` fill the form in, as they do at /play/."""
    return render_template("admin/add_special.html")


@blueprint.post("/add/")
def add() -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        form, file = request.form, request.files.get("file")
        text = file.read().decode("utf-8-sig", "replace") if file else form.get("text", "")
        special = specials.add(
            sessions.staff(), text, form.get("title", ""), form.get("author", "")
        )
        return done("It is among the specials", url_for(".show", special_id=special.id))

    return attempt(answer, new)


@blueprint.get("/<row:special_id>/")
def show(special_id: int) -> str:
    special, today = specials.with_id(special_id), daily.today()
    return render_template(
        "admin/special.html",
        special=special,
        of=specials.game_of(special),
        leagues=leagues.to_choose_from(sessions.staff()),
        tomorrow=today + daily.ONE_DAY,
        last=today + FURTHEST_AHEAD,
        usual_due=today + USUAL_LENGTH,
    )


@blueprint.post("/<row:special_id>/open/")
def open_up(special_id: int) -> ResponseReturnValue:
    """Only a form opens a puzzle, so that no followed or prefetched link can cost a rank."""
    special = specials.open_up(sessions.staff(), special_id)
    word, author = formats.compact(special.puzzle), special.author or None
    return redirect(url_for("own.index", puzzle=word, title=special.title, by=author))


@blueprint.post("/<row:special_id>/credit/")
def retitle(special_id: int) -> ResponseReturnValue:
    title, author = request.form.get("title", ""), request.form.get("author", "")
    return _change(
        special_id, lambda: specials.retitle(sessions.staff(), special_id, title, author)
    )


@blueprint.post("/<row:special_id>/day/")
def put_on(special_id: int) -> ResponseReturnValue:
    return _change(special_id, lambda: specials.put_on(sessions.staff(), special_id, _day("day")))


@blueprint.post("/<row:special_id>/take-off/")
def take_off(special_id: int) -> ResponseReturnValue:
    return _change(special_id, lambda: specials.take_off(sessions.staff(), special_id))


@blueprint.post("/<row:special_id>/set/")
def set_for(special_id: int) -> ResponseReturnValue:
    by = sessions.staff()
    return _change(special_id, lambda: specials.set_for(by, special_id, _league(), _day("due")))


@blueprint.post("/<row:special_id>/delete/")
def delete(special_id: int) -> ResponseReturnValue:
    return done(specials.delete(sessions.staff(), special_id), url_for(".index"))


def _change(special_id: int, change: Callable[[], str]) -> ResponseReturnValue:
    onward = url_for(".show", special_id=special_id)
    return attempt(lambda: done(change(), onward), lambda: show(special_id))


def _day(field: str) -> date:
    return daily.read_day(request.form.get(field, ""))


def _league() -> League:
    offered = {str(each.id): each for each in leagues.to_choose_from(sessions.staff())}
    if (league := offered.get(request.form.get("league", ""))) is None:
        raise Refusal("Choose a league from the list.")
    return league
