"""Worksheets, which anyone can make. Nothing is stored, and the browser makes the puzzles."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo.lib.refusal import Refusal
from uo.puzzles import worksheets
from uo.web.game_info import undated_game_info

blueprint = Blueprint("worksheets", __name__, url_prefix="/worksheets")

ROWS = 6
"""How many kinds of puzzle the form has room for."""


@blueprint.get("/")
def index() -> ResponseReturnValue:
    """Show the form or, given its fields, go on to a sheet of new puzzles."""
    asked = request.args
    if not asked:
        return _form()
    rows = zip(asked.getlist("kind"), asked.getlist("count"), strict=False)
    try:
        items = worksheets.draw((kind, count) for kind, count in rows if kind)
    except Refusal as refusal:
        return _form(str(refusal)), refusal.status
    looks = {"title": _title() or None, "across": _across()}
    return redirect(url_for(".sheet", **looks, p=[item.key for item in items]))  # type: ignore[arg-type]


@blueprint.get("/sheet/")
def sheet() -> str:
    items = worksheets.read(request.args.getlist("p"))
    games = list(dict.fromkeys(item.game for item in items))
    return render_template(
        "worksheets/sheet.html",
        title=_title(),
        games=games,
        sheet={
            "across": _across(),
            "games": {game.slug: undated_game_info(game) for game in games},
            "puzzles": [{"slug": game.slug, "name": name.as_json()} for game, name in items],
        },
    )


def _form(reason: str | None = None) -> str:
    return render_template(
        "worksheets/index.html",
        offered=worksheets.offered(),
        rows=ROWS,
        limits=worksheets,
        reason=reason,
    )


def _title() -> str:
    return request.args.get("title", "").strip()[: worksheets.LONGEST_TITLE]


def _across() -> int:
    return 3 if request.args.get("across") == "3" else 2
