"""pzprv3 files: the genre, the size, grids of clues, a solver's marks, and perhaps `info:`."""

import json
import re
from collections import deque

from uo.engines.grid import Grid
from uo.engines.interface import Puzzle
from uo.formats import boards
from uo.formats.brought import Brought, board_size, credited, one_at_a_time, quoted, whole_number
from uo.formats.pzpr_genres import (
    LEVEL_TANKS,
    game_of,
    most_runs,
    refuse_other_rules,
    runs_in,
    swap_colours,
)
from uo.lib.refusal import Refusal

HEADER = re.compile(r"^[ \t]*pzprv3(\.[0-9]+)?[ \t]*(?=[\n/]|\Z)", re.MULTILINE)
_GIVEN_BORDERS = {"X", "-X"}


class _Lines:
    """A file's lines that are not blank, taken from the top. A slash also ends a line."""

    def __init__(self, text: str) -> None:
        self.left = deque(filter(None, map(str.strip, re.split("[\n/]", text))))

    def take(self) -> str:
        if not self.left:
            raise Refusal("This pzprv3 file is cut short: it ends before its board does.")
        return self.left.popleft()

    def flags(self) -> str:
        return self.take() if self.left and re.fullmatch("[a-z_,]+", self.left[0]) else ""

    def table(self, width: int, height: int, *, spaced: bool = True) -> list[str]:
        items: list[str] = []
        for _ in range(height if width else 0):
            line = self.take()
            row = line.split() if spaced else list(line)
            if len(row) != width:
                raise Refusal(f"The line {quoted(line)} should have {width} items, not {len(row)}.")
            items += row
        return items

    def numbers(self, grid: Grid) -> list[int | None]:
        return [_clue(item) for item in self.table(grid.width, grid.height)]

    def margins(
        self, grid: Grid, left: int, top: int
    ) -> tuple[list[boards.Numbers], list[boards.Numbers]]:
        """Read the clues beside each row and above each column, which share the board's table."""
        across = left + grid.width
        items = self.table(across, top + grid.height)
        rows = (items[start : start + left] for start in range(top * across, len(items), across))
        columns = (items[x : top * across : across] for x in range(left, across))
        return [[*map(_clue, row)] for row in rows], [[*map(_clue, column)] for column in columns]


def _clue(item: str) -> int | None:
    if item in (".", "-"):
        return None if item == "." else boards.UNKNOWN
    # A clue that the solver has crossed off begins with c.
    return whole_number(item.removeprefix("c"), "A clue")


def read_file(text: str) -> Brought:
    """Read the text that follows the header."""
    board, _, info = text.partition("info:")
    if HEADER.search(text):
        raise one_at_a_time()
    lines = _Lines(board)
    game = game_of(lines.take())
    height = lines.take()
    grid = Grid(*board_size(height if game == "sudoku" else lines.take(), height))
    flags = lines.flags()
    refuse_other_rules(game, flags)
    metadata = _metadata(info)
    puzzle = _read_clues(game, grid, lines, flags)
    return credited(puzzle, metadata.get("title"), metadata.get("author"))


def _metadata(info: str) -> dict[str, object]:
    """The puzzle is whole without it, so a damaged one is passed over."""
    try:
        return dict(json.JSONDecoder().raw_decode(info.lstrip())[0]["metadata"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}


def _read_clues(game: str, grid: Grid, lines: _Lines, flags: str) -> Puzzle:
    match game:
        case "hashi":
            return boards.hashi(grid, lines.numbers(grid))
        case "sudoku":
            return boards.sudoku(grid, lines.numbers(grid))
        case "fillomino":
            return _read_fillomino(grid, lines)
        case "yin-yang":
            return _read_yin_yang(grid, lines)
        case "galaxies":
            return _read_galaxies(grid, lines)
        case "star-battle":
            return _read_star_battle(grid, lines)
        case "aquarium":
            return _read_aquarium(grid, lines, flags)
        case _:
            rows, columns = lines.margins(grid, most_runs(grid.width), most_runs(grid.height))
            return boards.griddles([*map(runs_in, rows)], [*map(runs_in, columns)])


def _read_fillomino(grid: Grid, lines: _Lines) -> Puzzle:
    numbers = lines.numbers(grid)
    if any(_GIVEN_BORDERS.intersection(line.split()) for line in lines.left):
        raise boards.given_borders()
    return boards.fillomino(grid, numbers)


def _read_yin_yang(grid: Grid, lines: _Lines) -> Puzzle:
    stones = lines.numbers(grid)
    if not set(stones) <= {None, 1, 2}:
        raise Refusal("A stone of this Yin-Yang is neither white (1) nor black (2).")
    return boards.yin_yang(grid, swap_colours(stones))


def _read_galaxies(grid: Grid, lines: _Lines) -> Puzzle:
    places = lines.table(2 * grid.width - 1, 2 * grid.height - 1, spaced=False)
    if "X" in places:
        raise boards.holes()
    if strange := set(places) - set(".12"):
        raise Refusal(f"A centre should be 1 or 2, but one is {quoted(min(strange))}.")
    return boards.galaxies(grid, (dot for dot, item in enumerate(places) if item != "."))


def _read_star_battle(grid: Grid, lines: _Lines) -> Puzzle:
    stars = whole_number(lines.take(), "The number of stars")
    whole_number(lines.take(), "The number of regions")
    regions = lines.numbers(grid)
    if None in regions:
        raise boards.holes()
    return boards.star_battle(grid, stars, boards.walls_between(grid, regions))


def _read_aquarium(grid: Grid, lines: _Lines, flags: str) -> Puzzle:
    items = lines.table(grid.width - 1, grid.height) + lines.table(grid.width, grid.height - 1)
    if strange := set(items) - set("01"):
        raise Refusal(f"A wall should be 0 or 1, but one is {quoted(min(strange))}.")
    rows, columns = lines.margins(grid, 1, 1)
    totals = [total for (total,) in columns + rows]
    return boards.aquarium(grid, [*map(int, items)], totals, level_tanks=flags == LEVEL_TANKS)
