"""Nonograms in the `.non` format: lines of `key value`, with clues under `rows` and `columns`."""

import html
import re

from uo.formats import boards
from uo.formats.brought import Brought, board_size, credited, one_at_a_time, quoted, whole_number
from uo.lib.refusal import Refusal

SIGN = re.compile(r"^[ \t]*(rows|columns|width|height)\b", re.MULTILINE | re.IGNORECASE)
_KEY = re.compile(r"([A-Za-z]+)[\s:=]*(.*)")
_REQUIRED = ("width", "height", "rows", "columns")


def read_file(text: str) -> Brought:
    values: dict[str, str] = {}
    lines_under: dict[str, list[str]] = {}
    section: list[str] = []
    for line in map(str.strip, text.split("\n")):
        if found := _KEY.match(line):
            key = found[1].lower()
            if key in values and key in _REQUIRED:
                raise one_at_a_time()
            values[key] = html.unescape(found[2].removeprefix('"').removesuffix('"')[:1000])
            section = lines_under[key] = []
        elif not line.startswith(("#", "====")):
            section.append(line)
    for key in _REQUIRED:
        if key not in values:
            raise Refusal(f'This .non file has no "{key}" line.')
    width, height = board_size(values["width"], values["height"])
    rows = _clues(lines_under["rows"], height, "rows")
    columns = _clues(lines_under["columns"], width, "columns")
    puzzle = boards.griddles(rows, columns)
    # Blank lines are clues too, so only the totals can show that some are missing.
    across, down = sum(map(sum, rows)), sum(map(sum, columns))
    if across != down and not all(rows + columns):
        raise Refusal(
            f"This .non file's rows fill {across} cells and its columns {down}. "
            "It may be cut short, or have lost a line."
        )
    return credited(puzzle, values.get("title"), values.get("by") or values.get("author"))


def _clues(lines: list[str], count: int, kind: str) -> list[list[int]]:
    """A line with no runs is written as 0 or left blank. Other blank lines are only spacing."""
    written = [line for line in lines if line]
    if len(written) != count:
        if any(lines[count:]):
            raise Refusal(f"This .non file should list {count} {kind}, but has {len(written)}.")
        written = (lines + [""] * count)[:count]
    return [_runs(line) for line in written]


def _runs(line: str) -> list[int]:
    items = line.replace(",", " ").split()
    if any(re.fullmatch("[0-9]+[A-Za-z]", item) for item in items):
        raise Refusal(f"The clue {quoted(line)} has colours, and our Griddles have only one.")
    return [run for item in items if (run := whole_number(item, "A run"))]
