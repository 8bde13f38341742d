"""A league's rounds. Every route is for its members, though staff may look on."""

from datetime import timedelta
from http import HTTPStatus
from typing import Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import daily
from uo.games import registry
from uo.leagues import ranking, roster, weeks
from uo.leagues.rounds import finding, playing, setting, standings
from uo.lib.refusal import Conflict, Forbidden, Unknown
from uo.models import League, Round, SealedEntry, db
from uo.sealed import entries, judging, puzzles
from uo.web import limits
from uo.web.forms import attempt, done
from uo.web.game_info import undated_game_info
from uo.web.reading import chosen_puzzles, json_body, page_arg
from uo.web.sessions import player

blueprint = Blueprint("rounds", __name__, url_prefix="/leagues/<row:league_id>/rounds")
blueprint.context_processor(lambda: {"games": registry.puzzle_games()})

USUAL_LENGTH = timedelta(days=3)

_PUZZLE = "/<row:round_id>/<row:number>/"


@blueprint.after_request
def _leave_no_copy(response: Response) -> Response:
    """Going back to a board must ask the server what its clock says."""
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/")
def index(league_id: int) -> str:
    league = roster.opened(player(), league_id)
    return render_template(
        "rounds/index.html",
        league=league,
        rounds=finding.of_league(league),
        is_owner=roster.is_owner(player(), league),
        offered=setting.offered(),
        usual_close=f"{daily.today() + USUAL_LENGTH}T23:59",
        limits=setting,
    )


@blueprint.post("/")
def create(league_id: int) -> ResponseReturnValue:
    league, form = roster.owned(player(), league_id), request.form

    def answer() -> ResponseReturnValue:
        keys = chosen_puzzles()
        opens = daily.read_moment(form["opens"]) if form.get("opens") else None
        plan = setting.plan(league, keys, opens, daily.read_moment(form.get("closes", "")))
        limits.spend({limits.ROUNDS: player().id})
        return redirect(_address_of(setting.create(league, plan)))

    return attempt(answer, lambda: index(league_id))


@blueprint.get("/<row:round_id>/")
def show(league_id: int, round_id: int) -> str:
    league, round_ = _find(league_id, round_id)
    playing.close_if_all_done(league, round_)
    lines = standings.of_round(league, round_)
    return render_template(
        "rounds/round.html",
        league=league,
        round=round_,
        puzzles=finding.puzzles_of(round_),
        page=ranking.page_of(lines, page_arg(), lambda line: line.player == player()),
        takes_part=roster.takes_part(player(), league),
        own=next((line.goes for line in lines if line.player.id == player().id), {}),
        is_owner=roster.is_owner(player(), league),
        points=weeks.POINTS,
        time_limit=entries.time_limit,
    )


@blueprint.post("/<row:round_id>/cancel/")
def cancel(league_id: int, round_id: int) -> ResponseReturnValue:
    setting.cancel(roster.owned(player(), league_id), round_id)
    return done("The round is cancelled", url_for(".index", league_id=league_id))


@blueprint.post(_PUZZLE)
def start(league_id: int, round_id: int, number: int) -> ResponseReturnValue:
    """Only a form starts a clock, so that no followed or prefetched link can."""
    league, round_ = _find(league_id, round_id)
    if not roster.takes_part(player(), league):
        raise Forbidden("Only members who are in the standings can play a round.")
    playing.start(league, round_, number, player())
    board = url_for(".board", league_id=league_id, round_id=round_id, number=number)
    return redirect(board, HTTPStatus.SEE_OTHER)


@blueprint.get(_PUZZLE)
def board(league_id: int, round_id: int, number: int) -> ResponseReturnValue:
    league, round_ = _find(league_id, round_id)
    puzzle = finding.puzzle_numbered(round_, number).puzzle
    entry = entries.find(puzzle, player())
    if entry is None or not entry.is_running:
        return redirect(_address_of(round_))
    game = puzzles.game_of(puzzle)
    where: dict[str, Any] = {"league_id": league_id, "round_id": round_id, "number": number}
    return render_template(
        "rounds/board.html",
        league=league,
        number=number,
        game=game,
        puzzle=puzzle,
        game_info=undated_game_info(game),
        sealed={
            "go": entries.for_board(entry),
            "finish": url_for(".finish", **where),
            "giveUp": url_for(".give_up", **where),
            "after": _address_of(round_),
        },
    )


@blueprint.post(f"{_PUZZLE}api/finish/")
def finish(league_id: int, round_id: int, number: int) -> dict[str, Any]:
    league, round_ = _find(league_id, round_id)
    entry = _own_entry(round_, number)
    judging.finish(entry, json_body())
    return _conclude(league, round_, entry)


@blueprint.post(f"{_PUZZLE}api/give-up/")
def give_up(league_id: int, round_id: int, number: int) -> dict[str, Any]:
    league, round_ = _find(league_id, round_id)
    entry = _own_entry(round_, number)
    entries.give_up(entry)
    return _conclude(league, round_, entry)


@blueprint.get(f"{_PUZZLE}answer/")
def answer(league_id: int, round_id: int, number: int) -> str:
    """Show the puzzle and its answer, in the form that this member had if they had a go."""
    league, round_ = _find(league_id, round_id)
    puzzle = finding.puzzle_numbered(round_, number).puzzle
    entry, game = entries.find(puzzle, player()), puzzles.game_of(puzzle)
    made = entries.opened(entry) if entry else puzzles.opened(puzzle)
    shown = puzzles.for_answer(game, made)
    return render_template(
        "rounds/answer.html", league=league, round=round_, game=game, puzzle=puzzle, shown=shown
    )


@blueprint.get(f"{_PUZZLE}replay/<row:user_id>/")
def replay(league_id: int, round_id: int, number: int, user_id: int) -> str:
    league, round_ = _find(league_id, round_id)
    lines = standings.of_round(league, round_)
    line = next((each for each in lines if each.player.id == user_id), None)
    if line is None or number not in line.goes or not line.goes[number].place:
        raise Unknown("There is no replay at this address.")
    review = entries.for_review(line.goes[number].entry)
    return render_template(
        "rounds/replay.html", league=league, round=round_, solver=line.player, **review
    )


def _find(league_id: int, round_id: int) -> tuple[League, Round]:
    league = roster.opened(player(), league_id)
    return league, finding.with_id(league, round_id)


def _own_entry(round_: Round, number: int) -> SealedEntry:
    entry = entries.find(finding.puzzle_numbered(round_, number).puzzle, player())
    if entry is None:
        raise Conflict("You have not started this puzzle.")
    return entry


def _conclude(league: League, round_: Round, entry: SealedEntry) -> dict[str, Any]:
    db.session.commit()
    playing.close_if_all_done(league, round_)
    return entries.as_reply(entry)


def _address_of(round_: Round) -> str:
    return url_for(".show", league_id=round_.league_id, round_id=round_.id)
