"""A Sudoku's 81 characters: on one line or nine, ruled into boxes, or from a spreadsheet."""

import re

from uo.engines.grid import Grid
from uo.engines.interface import Puzzle
from uo.formats import boards
from uo.formats.brought import one_at_a_time, quoted
from uo.lib.refusal import Refusal

_GRID = Grid(9, 9)
_BLANKS = "0._*xX?-"
_CELL = re.compile(f"[1-9{_BLANKS}]")
_LINE = re.compile(f'[\\s|!+=,;"1-9{_BLANKS}]+')
_RULE = re.compile(r"[-=]{2}")


def read_text(text: str) -> Puzzle | None:
    """Return None unless it is mostly such lines. Others, such as a heading, are passed over."""
    lines = [line for line in text.split("\n") if _LINE.fullmatch(line)]
    cells = [cell for line in lines for cell in _cells_in(line)]
    if len(cells) > _GRID.size:  # a spreadsheet's empty rows were only spacing
        cells = [cell for line in lines if _CELL.search(line) for cell in _cells_in(line)]
    if len(cells) < _GRID.size // 2:
        return None
    if len(cells) != _GRID.size:
        if len(cells) % _GRID.size == 0:
            raise one_at_a_time()
        odd = [line for line in text.split("\n") if line.strip() and not _LINE.fullmatch(line)]
        cause = f" The line {quoted(odd[-1])} is not made of digits and blanks." if odd else ""
        raise Refusal(f"This looks like a Sudoku, but it has {len(cells)} cells, not 81.{cause}")
    return boards.sudoku(_GRID, [None if cell in _BLANKS else int(cell) for cell in cells])


def _cells_in(line: str) -> list[str]:
    written = (field.removesuffix(".0") for field in re.split("[,;\t]", line))
    fields = [_CELL.findall(field) or ["."] for field in written]
    if len(fields) == _GRID.width and all(len(field) == 1 for field in fields):
        return [cell for (cell,) in fields]
    cells = _CELL.findall(line)
    is_rule = _RULE.search(line) and not re.search("[0-9]", line)
    return [] if is_rule and ("+" in line or len(cells) != _GRID.width) else cells
