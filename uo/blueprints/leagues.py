"""Leagues. Each view finds its league through `roster`, which turns away those who may not."""

from typing import Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import daily
from uo.games import registry
from uo.leagues import changes, ranking, roster, weeks, winners
from uo.leagues.rounds import finding
from uo.leagues.sets.finding import current as current_sets
from uo.lib.refusal import Unknown
from uo.models import League, User
from uo.web.addresses import public_url
from uo.web.downloads import as_csv
from uo.web.forms import attempt, done
from uo.web.reading import day_arg, page_arg
from uo.web.sessions import player, visitor

blueprint = Blueprint("leagues", __name__, url_prefix="/leagues")


@blueprint.get("/")
def index() -> str:
    user, today = visitor(), daily.today()
    leagues = roster.leagues_of(user) if user else []
    rows = []
    for league in leagues:
        line = None
        if roster.takes_part(player(), league):
            lines = weeks.standings(roster.players(league), daily.monday_of(today), today)
            line = _line_of(player(), lines)
        is_on = any(each.has_opened and not each.is_over for each in finding.of_league(league))
        rows.append((league, len(roster.members(league)), line, is_on))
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
    league, today = roster.opened(player(), league_id), daily.today()
    lines = weeks.standings(roster.players(league), daily.monday_of(today), today)
    return render_template(
        "leagues/league.html",
        league=league,
        members=roster.members(league),
        membership=roster.membership(player(), league),
        games=registry.daily_games(today),
        day=today,
        page=ranking.page_of(lines, page_arg(), lambda line: line.member == player()),
        points=weeks.POINTS,
        rounds=finding.of_league(league),
        sets=current_sets(league),
        past=winners.recent(league),
        invite_url=public_url("leagues.join", invite=league.invite),
        limits=changes,
    )


@blueprint.get("/<row:league_id>/week.csv")
def week_csv(league_id: int) -> Response:
    """Give the standings of the week that `?day=` is in, among today's members."""
    league, today = roster.overseen(player(), league_id), daily.today()
    monday = daily.monday_of(day_arg() or today)
    if monday > today:
        raise Unknown("That week has not begun.")
    lines = weeks.standings(roster.players(league), monday, monday + weeks.WEEK - daily.ONE_DAY)
    rows = [
        (monday, line.rank, line.member.name, line.points, line.firsts, len(line.finishes))
        for line in lines
    ]
    headings = ("Week of", "Rank", "Name", "Points", "Firsts", "Dailies solved")
    return as_csv(f"{league.name}, week of {monday}", [headings, *rows])


@blueprint.post("/<row:league_id>/standings/")
def stay_out(league_id: int) -> ResponseReturnValue:
    """Only the owner may step out, but one who is the owner no longer may step back in."""
    is_out = "out" in request.form
    league = (roster.owned if is_out else roster.joined)(player(), league_id)
    changes.stay_out(league, player(), is_out)
    news = f"You are {'out of' if is_out else 'in'} the standings"
    return done(news, url_for(".show", league_id=league.id))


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
        line = _line_of(user, weeks.standings(roster.players(league), today, today))
        if finish := line.finishes.get((today, request.args.get("game", ""))):
            place = {"rank": finish.rank, "field": finish.field}
            found.append({"id": league.id, "name": league.name, **place})
    return {"ok": True, "leagues": found}


def _line_of(user: User, lines: list[weeks.Line]) -> weeks.Line:
    return next((line for line in lines if line.member.id == user.id), weeks.Line(user))


def _back_to(league: League) -> ResponseReturnValue:
    return redirect(url_for(".show", league_id=league.id))
