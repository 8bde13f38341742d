"""The page that a game is played on. Its script chooses the puzzle, from the address."""

from flask import render_template

from uo import schedule
from uo.declaration import Game
from uo.web.declared import for_script
from uo.web.reading import day_arg


def play(game: Game) -> str:
    if day := day_arg():
        schedule.dailies_on(game, day)  # refuses a day that has none, or none yet
    return render_template("games/play.html", declared=for_script(game))
