"""A league's set puzzles. A member sees their own progress, and the owner and staff everyone's."""

from collections import Counter

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import daily
from uo.leagues import roster
from uo.leagues.sets import choosing, finding, progress, setting
from uo.web.downloads import as_csv
from uo.web.forms import attempt, done
from uo.web.reading import chosen_puzzles
from uo.web.sessions import player

blueprint = Blueprint("sets", __name__, url_prefix="/leagues/<row:league_id>/sets")
blueprint.add_app_template_global(finding.outstanding, "outstanding_sets")


@blueprint.get("/")
def index(league_id: int) -> str:
    league = roster.opened(player(), league_id)
    return render_template(
        "sets/index.html",
        league=league,
        sets=finding.of_league(league),
        is_owner=roster.is_owner(player(), league),
        offered=choosing.offered(),
        usual_due=daily.today() + setting.USUAL_LENGTH,
        limits=setting,
    )


@blueprint.post("/")
def create(league_id: int) -> ResponseReturnValue:
    league, form = roster.owned(player(), league_id), request.form

    def answer() -> ResponseReturnValue:
        keys = chosen_puzzles()
        due = daily.read_day(form.get("due", ""))
        made = setting.create(league, form.get("title", ""), keys, due)
        news = "It is set. Members will see it on the front page and the Dailies page"
        return done(news, url_for(".show", league_id=league_id, set_id=made.id))

    return attempt(answer, lambda: index(league_id))


@blueprint.get("/<row:set_id>/")
def show(league_id: int, set_id: int) -> str:
    user = player()
    league = roster.opened(user, league_id)
    puzzle_set, is_owner = finding.with_id(league, set_id), roster.is_owner(user, league)
    sees_all = is_owner or user.is_staff
    lines = progress.of(puzzle_set, roster.players(league)) if sees_all else []
    is_sifted = request.args.get("only") == "unfinished"
    return render_template(
        "sets/set.html",
        league=league,
        set=puzzle_set,
        tasks=choosing.tasks_of(puzzle_set),
        own=progress.of(puzzle_set, [user])[0] if roster.takes_part(user, league) else None,
        is_owner=is_owner,
        sees_all=sees_all,
        is_sifted=is_sifted,
        size=len(lines),
        lines=[line for line in lines if not (is_sifted and line.has_finished)],
        finished=sum(line.has_finished for line in lines),
        tallies=[
            Counter(go.state for go in goes)
            for goes in zip(*(line.goes for line in lines), strict=True)
        ],
        states=progress.State,
    )


@blueprint.get("/<row:set_id>/results.csv")
def results_csv(league_id: int, set_id: int) -> Response:
    league = roster.overseen(player(), league_id)
    puzzle_set = finding.with_id(league, set_id)
    rows = progress.as_rows(puzzle_set, roster.players(league))
    return as_csv(f"{league.name}, {puzzle_set.title}, due {puzzle_set.due}", rows)


@blueprint.post("/<row:set_id>/due/")
def move(league_id: int, set_id: int) -> ResponseReturnValue:
    league = roster.owned(player(), league_id)

    def answer() -> ResponseReturnValue:
        setting.move(league, set_id, daily.read_day(request.form.get("due", "")))
        return done("The due day is changed", url_for(".show", league_id=league_id, set_id=set_id))

    return attempt(answer, lambda: show(league_id, set_id))


@blueprint.post("/<row:set_id>/delete/")
def delete(league_id: int, set_id: int) -> ResponseReturnValue:
    setting.erase(roster.owned(player(), league_id), set_id)
    return done("The set is deleted", url_for(".index", league_id=league_id))
