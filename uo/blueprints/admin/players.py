"""Finding a player, and the forms on a player's page."""

from collections.abc import Callable

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo.accounts import resets, slips, users
from uo.models import User
from uo.privacy import personal_data
from uo.staff import log, players, sealed_solves, solves
from uo.web import sessions, shown_once
from uo.web.addresses import public_url
from uo.web.forms import attempt, done, lead_to
from uo.web.reading import page_arg

blueprint = Blueprint("players", __name__, url_prefix="/players")


@blueprint.get("/")
def index() -> str:
    typed, group = request.args.get("q", ""), request.args.get("group", "all")
    page = players.search(typed, group, page_arg())
    shown = {"q": typed or None, "group": group}
    return render_template("admin/players.html", page=page, shown=shown, groups=players.GROUPS)


@blueprint.get("/<row:user_id>/")
def show(user_id: int, link: str | None = None) -> str:
    player = players.with_id(user_id)
    if token := shown_once.take(f"reset {user_id}"):
        link = public_url("accounts.reset", token=token)
    return render_template(
        "admin/player.html",
        player=player,
        page=solves.of_player(player, page_arg()),
        sealed=sealed_solves.of_player(player, page_arg()),
        history=log.page(1, about=player),
        has_slip=bool(slips.unused(first=user_id, last=user_id)),
        link=link,
        link_hours=resets.LIFETIME_HOURS,
        limits=users,
    )


@blueprint.post("/<row:user_id>/name/")
def rename(user_id: int) -> ResponseReturnValue:
    return _change(user_id, lambda by, user: players.rename(by, user, request.form.get("name", "")))


@blueprint.post("/<row:user_id>/suspension/")
def suspension(user_id: int) -> ResponseReturnValue:
    return _change(user_id, lambda by, user: players.set_suspended(by, user, "on" in request.form))


@blueprint.post("/<row:user_id>/staff/")
def role(user_id: int) -> ResponseReturnValue:
    return _change(user_id, lambda by, user: players.set_staff(by, user, "on" in request.form))


@blueprint.post("/<row:user_id>/reset-link/")
def reset_link(user_id: int) -> ResponseReturnValue:
    def with_link() -> ResponseReturnValue:
        with shown_once.new_token(f"reset {user_id}") as token:
            players.reset_token(sessions.staff(), players.with_id(user_id), token)
        return lead_to(url_for(".show", user_id=user_id), lambda: show(user_id))

    return attempt(with_link, lambda: show(user_id))


@blueprint.post("/<row:user_id>/delete/")
def delete(user_id: int) -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        player = players.with_id(user_id)
        personal_data.erase_as_staff(sessions.staff(), player)
        return done(f"The account of {player.name} is deleted", url_for(".index"))

    return attempt(answer, lambda: show(user_id))


def _change(user_id: int, change: Callable[[User, User], str]) -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        by = sessions.staff()
        what = change(by, players.with_id(user_id))
        # Someone who has just stepped down can no longer see the page.
        onward = url_for(".show", user_id=user_id) if by.is_staff else url_for("account.index")
        return done(what, onward)

    return attempt(answer, lambda: show(user_id))
