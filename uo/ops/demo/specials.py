"""Two puzzles of the host's own: one is tomorrow's daily, and the other is set for a league."""

from uo import daily, formats
from uo.engines.griddles.rules import clues_of
from uo.engines.interface import Puzzle
from uo.games import registry
from uo.leagues.sets.setting import USUAL_LENGTH
from uo.models import League, Special, User
from uo.puzzles import schedule
from uo.staff import specials

HEART = (".##.##.", "#######", "#######", ".#####.", "..###..", "...#...")
MUG = ("#####..", "#######", "#####.#", "#######", "#####..", ".###...")


def publish(staff: User, league: League) -> None:
    game = registry.puzzle_games().get(_clues(HEART)["game"])
    if game is None:
        return
    heart, tomorrow = _add(staff, HEART, "With love"), daily.today() + daily.ONE_DAY
    if schedule.days_with_daily(game, tomorrow, tomorrow):
        specials.put_on(staff, heart.id, tomorrow)
    mug = _add(staff, MUG, "First thing")
    specials.set_for(staff, mug.id, league, daily.today() + USUAL_LENGTH)


def _clues(rows: tuple[str, ...]) -> Puzzle:
    return clues_of(len(rows[0]), len(rows), [int(cell == "#") for cell in "".join(rows)])


def _add(staff: User, rows: tuple[str, ...], title: str) -> Special:
    return specials.add(staff, formats.compact(_clues(rows)), title, "The Breakfast Table")
