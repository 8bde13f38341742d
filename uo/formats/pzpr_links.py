"""puzz.link addresses. What follows the `?` is a path: `genre/[flags/]width/height/clues`."""

import re

from uo.engines.grid import Grid
from uo.engines.interface import Puzzle
from uo.formats import boards
from uo.formats.brought import board_size, quoted, whole_number
from uo.formats.pzpr_codes import Body, write_dots, write_numbers, write_stones, write_walls
from uo.formats.pzpr_genres import (
    GENRES,
    LEVEL_TANKS,
    game_of,
    most_runs,
    refuse_other_rules,
    runs_in,
    swap_colours,
)
from uo.formats.validating import validate
from uo.lib.refusal import Refusal

_MODE = re.compile(r"^m\+|_(edit|play|test)$")
"""What opens the same puzzle in the editor or the player."""

_VARIANT_NOTE = "v:"
"""Alone it names no rule, and puzz.link checks the board by the usual ones."""


def read_path(path: str) -> Puzzle:
    genre, *parts = path.rstrip("/").split("/")
    game = game_of(_MODE.sub("", genre))
    if parts and parts[0].startswith(_VARIANT_NOTE):
        refuse_other_rules(game, parts.pop(0).removeprefix(_VARIANT_NOTE))
    flags = parts.pop(0) if parts and not parts[0][:1].isdecimal() else ""
    refuse_other_rules(game, flags)
    if len(parts) < 2:
        raise Refusal("This address is cut short: it ends before the board's size.")
    grid = Grid(*board_size(*parts[:2]))
    clues = parts[2:]
    if game == "star-battle":
        stars = whole_number(clues.pop(0) if clues else "", "The number of stars")
        body = Body("/".join(clues))
        puzzle = boards.star_battle(grid, stars, body.walls(grid))
    else:
        body = Body("/".join(clues))
        puzzle = _read_clues(game, grid, body, flags)
    _refuse_leftovers(game, body.rest)
    return puzzle


def _read_clues(game: str, grid: Grid, body: Body, flags: str) -> Puzzle:
    match game:
        case "hashi":
            return boards.hashi(grid, body.numbers(grid.size))
        case "fillomino":
            return boards.fillomino(grid, body.numbers(grid.size))
        case "sudoku":
            return boards.sudoku(grid, body.numbers(grid.size))
        case "yin-yang":
            return boards.yin_yang(grid, swap_colours(body.stones(grid.size)))
        case "galaxies":
            return boards.galaxies(grid, body.dots(boards.dot_places(grid)))
        case "aquarium":
            walls = body.walls(grid)
            body.skip("/")
            totals = body.numbers(grid.width + grid.height)
            return boards.aquarium(grid, walls, totals, level_tanks=flags == LEVEL_TANKS)
        case _:
            return _read_nonogram(grid, body)


def _read_nonogram(grid: Grid, body: Body) -> Puzzle:
    """The columns come first, and each clue runs outwards from the board."""
    lengths = [grid.height] * grid.width + [grid.width] * grid.height
    places = iter(body.numbers(sum(map(most_runs, lengths))))
    clues = [runs_in([next(places) for _ in range(most_runs(length))])[::-1] for length in lengths]
    return boards.griddles(clues[grid.width :], clues[: grid.width])


def _refuse_leftovers(game: str, rest: str) -> None:
    """Some genres go on with a bit for each border or cell, which is harmless if none is set."""
    if not rest.strip("0"):
        return
    if re.fullmatch("[0-9a-v]+", rest):
        if game == "fillomino":
            raise boards.given_borders()
        if game in ("galaxies", "star-battle"):
            raise boards.holes()
    raise Refusal(f"This address goes on after its board is full, with {quoted(rest)}.")


def has_puzz_link(game: str) -> bool:
    return game in GENRES


def puzz_link(puzzle: Puzzle) -> str:
    """Give a pencil puzzle's address on puzz.link. Raise a Refusal if it can have none."""
    return f"https://puzz.link/p?{write_path(puzzle)}"


def write_path(puzzle: Puzzle) -> str:
    game = validate(puzzle)
    if game not in GENRES:
        raise Refusal(f"puzz.link has no genre for {game}.")
    grid = Grid(puzzle["w"], puzzle["h"])
    flags = [LEVEL_TANKS] if game == "aquarium" else []
    size = [str(grid.width), str(grid.height)]
    return "/".join([GENRES[game][0], *flags, *size, _write_clues(game, grid, puzzle)])


def _write_clues(game: str, grid: Grid, puzzle: Puzzle) -> str:
    match game:
        case "hashi":
            numbers = {y * grid.width + x: number for x, y, number in puzzle["islands"]}
            return write_numbers([numbers.get(cell) for cell in range(grid.size)])
        case "fillomino" | "sudoku":
            return write_numbers([given or None for given in puzzle["givens"]])
        case "yin-yang":
            return write_stones(swap_colours(puzzle["givens"]))
        case "galaxies":
            return _write_centres(grid, puzzle["centers"])
        case "star-battle":
            return f"{puzzle['stars']}/{_write_regions(grid, puzzle['regions'])}"
        case "aquarium":
            totals = write_numbers(puzzle["cols"] + puzzle["rows"])
            return f"{_write_regions(grid, puzzle['regions'])}/{totals}"
        case _:
            return _write_nonogram(grid, puzzle["rows"], puzzle["cols"])


def _write_centres(grid: Grid, centres: list[list[int]]) -> str:
    dots = sorted({(y - 1) * (2 * grid.width - 1) + x - 1 for x, y in centres})
    if len(dots) < len(centres):
        raise Refusal("Two of this puzzle's centres are in the same place.")
    return write_dots(dots, boards.dot_places(grid))


def _write_regions(grid: Grid, regions: list[int]) -> str:
    if len(grid.patches(regions)) > len(set(regions)):
        raise Refusal("One of this puzzle's regions is in several pieces. Each must be joined up.")
    return write_walls(grid, boards.walls_between(grid, regions))


def _write_nonogram(grid: Grid, rows: list[list[int]], columns: list[list[int]]) -> str:
    boards.griddles(rows, columns)  # which refuses a clue too long for its places
    places: list[int | None] = []
    for clues, length in ((columns, grid.height), (rows, grid.width)):
        for runs in clues:
            places += [*reversed(runs), *[None] * (most_runs(length) - len(runs))]
    return write_numbers(places)
