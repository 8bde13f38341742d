"""The schedule, and the libraries of pictures and chess puzzles."""

from collections.abc import Callable, Mapping

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import daily
from uo.declaration import Game
from uo.games import registry
from uo.lib.refusal import Unknown
from uo.models import User
from uo.puzzles.sources import source_of
from uo.staff import puzzles
from uo.web import sessions
from uo.web.forms import attempt, done, lead_to
from uo.web.reading import day_arg

blueprint = Blueprint("puzzles", __name__)


@blueprint.get("/schedule/")
def schedule() -> str:
    day = day_arg() or daily.today()
    game, slot = (
        registry.puzzle_games().get(request.args.get("opened", "")),
        request.args.get("slot", ""),
    )
    if game and (opened := puzzles.opened_ahead(sessions.staff(), game, day, slot)):
        return render_template("admin/opened.html", of=game, opened=opened)
    first, last = puzzles.span()
    return render_template(
        "admin/schedule.html",
        day=day,
        listing=puzzles.listing(day),
        first=first,
        last=last,
        before=day - daily.ONE_DAY if day > first else None,
        after=day + daily.ONE_DAY if day < last else None,
    )


@blueprint.post("/schedule/open/")
def open_ahead() -> ResponseReturnValue:
    """Only a form opens a puzzle, so that no followed or prefetched link can cost a rank."""
    game = _game_among(registry.puzzle_games(), request.form.get("game", ""))
    day, slot = daily.read_day(request.form.get("day", "")), request.form.get("slot", "")
    opened = puzzles.open_ahead(sessions.staff(), game, day, slot)
    onward = url_for(".schedule", day=day, opened=game.slug, slot=slot)
    return lead_to(onward, lambda: render_template("admin/opened.html", of=game, opened=opened))


@blueprint.get("/library/")
def library() -> str:
    game = _library_game()
    source = source_of(game)
    retired = source.retired()
    return render_template(
        "admin/library.html",
        of=game,
        source=source,
        libraries=puzzles.library_games().values(),
        retired=sorted(retired),
        in_service=sorted(source.browsable() - retired),
    )


@blueprint.post("/library/retire/")
def retire() -> ResponseReturnValue:
    return _change(puzzles.retire)


@blueprint.post("/library/reinstate/")
def reinstate() -> ResponseReturnValue:
    return _change(puzzles.reinstate)


def _game_among(games: Mapping[str, Game], slug: str) -> Game:
    if slug not in games:
        raise Unknown(f"The game must be one of {', '.join(games)}.")
    return games[slug]


def _library_game() -> Game:
    games = puzzles.library_games()
    if not games:
        raise Unknown("No game that is on has a library.")
    return _game_among(games, request.values.get("game") or next(iter(games)))


def _change(change: Callable[[User, Game, str], str]) -> ResponseReturnValue:
    game, library_id = _library_game(), request.form.get("picture", "").strip()
    onward = url_for(".library", game=game.slug)
    return attempt(lambda: done(change(sessions.staff(), game, library_id), onward), library)
