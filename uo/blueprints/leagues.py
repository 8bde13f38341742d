"""Leagues. Only a member gets past `roster.joined`, and only the owner past `roster.owned`."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import daily
from uo.games import registry
from uo.leagues import changes, roster, weeks, winners
from uo.leagues.rounds import finding
from uo.models import League, User
from uo.web.addresses import public_url
from uo.web.forms import attempt, done
from uo.web.sessions import player, visitor

blueprint = Blueprint("leagues", __name__, url_prefix="/leagues")


@blueprint.get("/")
def index() -> str:
    user, today = visitor(), daily.today()
    leagues = roster.leagues_of(user) if user else []
    rows = []
    for league in leagues:
        lines = weeks.standings(roster.members(league), daily.monday_of(today), today)
        is_on = any(each.has_opened and not each.is_over for each in finding.of_league(league))
        rows.append((league, len(lines), _line_of(player(), lines), is_on))
    return render_template("leagues/index.html", rows=rows, limits=changes)


@blueprint.post("/")
def create() -> ResponseReturnValue:
    user, name = player(), request.form.get("name", "")
    return attempt(lambda: _back_to(changes.create(user, name)), index)


@blueprint.route("/join/<invite>/", methods=["GET", "POST"])
def join(invite: str) -> ResponseReturnValue:
    league = roster.inviting(invite)
    if request.method == "POST":
        changes.join(league, player())
    members = roster.members(league)
    if visitor() in members:
        return _back_to(league)
    return render_template("leagues/join.html", league=league, size=len(members), limits=changes)


@blueprint.get("/<row:league_id>/")
def show(league_id: int) -> str:
    league, today = roster.joined(player(), league_id), daily.today()
    members, monday = roster.members(league), daily.monday_of(today)
    return render_template(
        "leagues/league.html",
        league=league,
        members=members,
        games=registry.daily_games(today),
        day=today,
        lines=weeks.standings(members, monday, today),
        points=weeks.POINTS,
        rounds=finding.of_league(league),
        past=winners.recent(league),
        invite_url=public_url("leagues.join", invite=league.invite),
        limits=changes,
    )


@blueprint.post("/<row:league_id>/leave/")
def leave(league_id: int) -> ResponseReturnValue:
    league = roster.joined(player(), league_id)
    changes.leave(league, player())
    return done(f"You have left {league.name}", url_for(".index"))


@blueprint.post("/<row:league_id>/rename/")
def rename(league_id: int) -> ResponseReturnValue:
    league = roster.owned(player(), league_id)

    def answer() -> ResponseReturnValue:
        changes.rename(league, request.form.get("name", ""))
        return _back_to(league)

    return attempt(answer, lambda: show(league_id))


@blueprint.post("/<row:league_id>/renew/")
def renew(league_id: int) -> ResponseReturnValue:
    league = roster.owned(player(), league_id)
    changes.renew_invite(league)
    news = "The league has a new invite link, and the old one no longer works"
    return done(news, url_for(".show", league_id=league.id))


@blueprint.post("/<row:league_id>/remove/")
def remove(league_id: int) -> ResponseReturnValue:
    league = roster.owned(player(), league_id)
    member = changes.remove(league, request.form.get("member", 0, type=int))
    news = f"{member.name} is out, and the invite link has been renewed"
    return done(news, url_for(".show", league_id=league.id))


@blueprint.post("/<row:league_id>/delete/")
def delete(league_id: int) -> ResponseReturnValue:
    league = roster.owned(player(), league_id)
    changes.disband(league)
    return done(f"{league.name} is deleted", url_for(".index"))


@blueprint.get("/api/places/")
def places() -> dict[str, Any]:
    """Say where today's solve of `?game=` stands in each of the player's leagues."""
    user, today = player(), daily.today()
    found = []
    for league in roster.leagues_of(user):
        line = _line_of(user, weeks.standings(roster.members(league), today, today))
        if finish := line.finishes.get((today, request.args.get("game", ""))):
            place = {"rank": finish.rank, "field": finish.field}
            found.append({"id": league.id, "name": league.name, **place})
    return {"ok": True, "leagues": found}


def _line_of(user: User, lines: list[weeks.Line]) -> weeks.Line:
    return next((line for line in lines if line.member.id == user.id), weeks.Line(user))


def _back_to(league: League) -> ResponseReturnValue:
    return redirect(url_for(".show", league_id=league.id))
