"""Game ids from Simon Tatham's puzzles: `parameters:description`.

A bare id does not name its game, so the game is told from the id's form.
"""

import re

from uo.engines.grid import Grid
from uo.engines.interface import Puzzle
from uo.engines.sudoku.layout import BOX_WIDTHS
from uo.formats import boards
from uo.formats.brought import board_size, quoted, whole_number
from uo.lib.refusal import Refusal

ID = re.compile(
    r"(?:(?P<game>[A-Za-z]+)(?:: ?| ))?"
    r"(?P<width>[0-9]+)(?:x(?P<height>[0-9]+))?(?P<options>[A-Za-z][A-Za-z0-9]*)?"
    r"(?P<sign>[:#])(?P<description>\S*)"
)
SAVE_FILE = "SAVEFILE:"
_GAMES = ("bridges", "filling", "galaxies", "pattern", "solo")
_SOLO_VARIANTS = {"x": "diagonals", "j": "jigsaw boxes", "k": "killer cages"}

_LONGEST_DOT_GAP = 25
"""In Galaxies a letter is a gap and then a dot, but z is only a gap."""


def id_in_save_file(text: str) -> str:
    fields = dict(re.findall(r"^([A-Z]+) *:[0-9]+:(.*)$", text, re.MULTILINE))
    if not fields.keys() >= {"GAME", "PARAMS", "DESC"}:
        raise Refusal("This saved game is cut short: it lacks its GAME, PARAMS or DESC line.")
    return ":".join(fields[key].replace(" ", "") for key in ("GAME", "PARAMS", "DESC"))


def read_id(text: str) -> Puzzle:
    found = ID.fullmatch(text)
    if not found:
        raise Refusal(f"{quoted(text)} is not a game id, such as 7x7m2:2a3b…")
    if found["sign"] == "#":
        raise Refusal(
            "This id is a random seed, which only Tatham's program can turn into a puzzle. "
            'Open it there, choose Game > Specific (on the web, "by game ID"), '
            "and copy the id with a colon."
        )
    width, height = board_size(found["width"], found["height"] or found["width"])
    options, description = found["options"] or "", found["description"]
    grid = Grid(width, height)
    match game := (found["game"] or _game_of(grid, options, description)).lower():
        case "bridges":
            return _read_bridges(grid, options, description)
        case "filling":
            return boards.fillomino(grid, _cells(description, "[0-9]", grid.size))
        case "galaxies":
            return _read_galaxies(grid, description)
        case "pattern":
            return _read_pattern(grid, description)
        case "solo":
            return _read_solo(width, height, options, description)
        case _:
            raise _other_game(f"Tatham's {quoted(game)} is not on this site.")


def _other_game(reason: str) -> Refusal:
    return Refusal(f"{reason} We read ids of {', '.join(map(str.title, _GAMES))}.")


def _game_of(grid: Grid, options: str, description: str) -> str:
    if re.fullmatch(r"(i[0-9]+)?(e[0-9]+)?m[0-9]+L?(d[0-9])?", options):
        return "bridges"
    if not options and "/" in description:
        return "pattern"
    if re.fullmatch("(d[a-z])?", options) and re.fullmatch("[A-Za-z]+", description):
        return "galaxies"
    # Solo's size is that of a box, so its description covers far more cells than Filling's.
    covered = sum(_gap(item) or 1 for item in description)
    is_solo = grid.size <= max(BOX_WIDTHS) or covered >= grid.size**2
    if not options and re.fullmatch("[0-9a-z]*", description):
        return "solo" if is_solo and covered > grid.size else "filling"
    if re.fullmatch("[xjk]*([rm]d?[248]|a)?(d[a-z])?", options) and (is_solo or "j" in options):
        return "solo"
    raise _other_game("This id is damaged, or is of a game that is not on this site.")


def _gap(item: str) -> int:
    """The letters stand for 1 to 26 blank cells."""
    return ord(item[0]) - ord("a") + 1 if "a" <= item[0] <= "z" else 0


def _cells(description: str, number: str, count: int) -> list[int | None]:
    """Read a grid whose clues match the pattern `number`."""
    cells: list[int | None] = []
    for found in re.finditer(f"({number})|[^_]", description):
        if found[1]:
            cells.append(int(found[1]) or None)
        elif gap := _gap(found[0]):
            cells += [None] * gap
        else:
            raise _damaged(found[0])
        if len(cells) > count:
            raise _too_long()
    if len(cells) < count:
        raise Refusal(f"This id is cut short: it has {len(cells)} of its board's {count} cells.")
    return cells


def _damaged(character: str) -> Refusal:
    return Refusal(f"This id is damaged: {quoted(character)} has no meaning in it.")


def _too_long() -> Refusal:
    return Refusal("This id goes on after its board is full.")


def _read_bridges(grid: Grid, options: str, description: str) -> Puzzle:
    if "L" in options:
        raise boards.variant_rule("no loops")
    if re.search("m(?!2(?![0-9]))", options):
        raise boards.variant_rule("a limit other than two bridges between islands")
    return boards.hashi(grid, _cells(description, "[1-9]", grid.size))


def _read_galaxies(grid: Grid, description: str) -> Puzzle:
    dots = []
    place = 0
    for letter in description:
        if letter == "z":
            place += _LONGEST_DOT_GAP
        elif re.fullmatch("[a-yA-Y]", letter):
            place += _gap(letter.lower())
            if place > boards.dot_places(grid):
                raise _too_long()
            dots.append(place - 1)
        else:
            raise _damaged(letter)
    return boards.galaxies(grid, dots)


def _read_pattern(grid: Grid, description: str) -> Puzzle:
    if "," in description:
        raise Refusal("This Pattern has cells that are given, and our Griddles have only runs.")
    lines = description.split("/")
    if len(lines) != (count := grid.width + grid.height):
        raise Refusal(f"This id should have clues for {count} lines, but it has {len(lines)}.")
    clues = [
        [run for item in line.split(".") if line and (run := whole_number(item, "A run"))]
        for line in lines
    ]
    return boards.griddles(clues[grid.width :], clues[: grid.width])


def _read_solo(box_height: int, box_width: int, options: str, description: str) -> Puzzle:
    for letter, rule in _SOLO_VARIANTS.items():
        if letter in options:
            raise boards.variant_rule(rule)
    side = box_width * box_height
    if BOX_WIDTHS.get(side) not in (box_width, box_height):
        raise Refusal(
            f"This Solo's boxes are of size {box_height}×{box_width}. Ours are 2×2, 2×3 and 3×3."
        )
    grid = Grid(side, side)
    cells = _cells(description, "[0-9]{1,2}", grid.size)
    if box_width != BOX_WIDTHS[side]:
        cells = [cells[cell] for column in grid.columns for cell in column]
    return boards.sudoku(grid, cells)
