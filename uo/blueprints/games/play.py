"""The page that a game is played on. Its script chooses the puzzle, from the address."""

from typing import Any

from flask import render_template

from uo import daily, schedule
from uo.declaration import Game
from uo.sources import source_of
from uo.web.reading import day_arg


def play(game: Game) -> str:
    if day := day_arg():
        schedule.dailies_on(game, day)  # refuses a day that has none, or none yet
    return render_template("games/play.html", declared=for_script(game))


def for_script(game: Game) -> dict[str, Any]:
    """Give as much of a declaration as a browser needs to choose a puzzle."""
    retired = [] if game.source == "seeded" else sorted(source_of(game).retired())
    return as_declared(game) | {"hasDaily": game.exists_on(daily.today()), "retired": retired}


def as_declared(game: Game) -> dict[str, Any]:
    """Give the same from the declaration alone, with no regard to the day or the database."""
    return {
        "slug": game.slug,
        "title": game.title,
        "emoji": game.emoji,
        "hasDaily": game.has_daily,
        "source": game.source,
        "judgedBy": game.judged_by,
        "retired": [],
        "codeLength": game.code_length,
        "versions": sorted(game.engine.versions),
        "slots": [{**slot._asdict(), "label": game.label(slot)} for slot in game.engine.slots],
    }
