"""Reading Lichess's puzzle database, as it is published and as spreadsheets save it again."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO, NamedTuple

from uo.engines.chess.puzzle import ID_PATTERN, ChessPuzzle
from uo.engines.chess.rules import UCI

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Lichess compresses with pzstd, whose files open with a skippable frame.
ZSTD_OPENINGS = (b"\x28\xb5\x2f\xfd", b"\x50\x2a\x4d\x18")
DELIMITERS = ",;\t|"
OPENING_LINES = 50
"""How far into a file its header, or else its first puzzle, may be."""

LONGEST_LINE = 10_000
ID_LENGTH = 5
REQUIRED_COLUMNS = ("PuzzleId", "FEN", "Moves", "Rating")

_ID = re.compile(ID_PATTERN)
_FEN = re.compile(r"(\w{1,8}/){7}\w{1,8} [wb] ")
_RATING = re.compile(r"(?P<whole>[1-9][,.'’\s]?\d{3}|[1-9]\d{0,2})([.,]00?)?", re.ASCII)
_THEME = re.compile(r"[A-Za-z0-9]+")

Line = tuple[int, str]


class UnreadableFile(Exception):
    """A file that is not Lichess puzzles, or cannot be read to its end."""


class BadPuzzle(ValueError):
    """A row that is not a playable puzzle."""


class Layout(NamedTuple):
    """Where a file keeps each column, counting from 0."""

    delimiter: str
    id: int
    fen: int
    moves: int
    rating: int
    themes: int | None


class Row(NamedTuple):
    line_number: int
    cells: list[str]
    layout: Layout

    def chess_puzzle(self) -> ChessPuzzle:
        """Read the cells, taking the moves on trust. Raise BadPuzzle if they are ill-formed."""
        cells, layout = self.cells, self.layout
        needed = 1 + max(layout.id, layout.fen, layout.moves, layout.rating, layout.themes or 0)
        if len(cells) < needed:
            raise BadPuzzle(f"it stops at column {len(cells)}, and a puzzle needs {needed}")
        themes = "" if layout.themes is None else cells[layout.themes]
        return ChessPuzzle(
            id=_read_id(cells[layout.id]),
            fen=cells[layout.fen],
            line=cells[layout.moves].lower(),
            rating=_read_rating(cells[layout.rating]),
            themes=" ".join(_THEME.findall(themes)),
        )


def read_rows(file: io.BufferedReader) -> Iterator[Row]:
    """Stream the rows of a .csv or .csv.zst. A foreign file is refused before any row is given."""
    lines = (
        (number, line)
        for number, line in _rejoined(_numbered_lines(file))
        if line.strip(DELIMITERS + ' "\n')
    )
    opening = list(islice(lines, OPENING_LINES))
    layout, start = _find_layout(opening)
    return _rows(chain(opening[start:], lines), layout)


def _numbered_lines(file: io.BufferedReader) -> Iterator[Line]:
    """Yield the lines, each cut to LONGEST_LINE so that memory stays small."""
    data: IO[bytes] | zstd.ZstdFile = file
    if file.peek().startswith(ZSTD_OPENINGS):
        data = zstd.ZstdFile(file)
    number = 0
    with io.TextIOWrapper(data, encoding="utf-8-sig", errors="replace") as text:
        try:
            while line := text.readline(LONGEST_LINE):
                number += 1
                rest = line
                while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
                    rest = text.readline(LONGEST_LINE)
                yield number, line
        except (EOFError, zstd.ZstdError) as error:
            raise UnreadableFile(
                f"it is cut short or damaged after line {number}: download it again"
            ) from error


def _rejoined(lines: Iterable[Line]) -> Iterator[Line]:
    """Make one line of a row that has line breaks inside a quoted cell.

    A quote that is still open at the next position is a stray one, and must not swallow that row.
    """
    held: list[Line] = []
    text = ""
    for number, line in lines:
        if held and (len(text) > LONGEST_LINE or (_FEN.search(line) and _FEN.search(text))):
            yield from held
            held, text = [], ""
        held.append((number, line))
        text += line.replace("\n", " ")
        if text.count('"') % 2 == 0:
            yield held[0][0], text
            held, text = [], ""
    yield from held


def _rows(lines: Iterable[Line], layout: Layout) -> Iterator[Row]:
    for number, line in lines:
        cells = _cells(line, layout.delimiter)
        # Files that were joined end to end repeat their header.
        is_header = len(cells) > layout.fen and cells[layout.fen].lower() == "fen"
        if not is_header:
            yield Row(number, cells, layout)


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [" ".join(cell.split()) for cell in cells]


def _find_layout(opening: list[Line]) -> tuple[Layout, int]:
    """Return the layout, and the place in `opening` where the puzzles start."""
    if not opening:
        raise UnreadableFile("it is empty")
    for place, (number, line) in enumerate(opening):
        for delimiter in DELIMITERS:
            cells = _cells(line, delimiter)
            if layout := _layout_of_header(number, cells, delimiter):
                return layout, place + 1
            if layout := _layout_of_puzzle(number, cells, delimiter):
                return layout, 0
    raise UnreadableFile(
        "it is not Lichess puzzles: expected CSV in UTF-8 with the columns "
        f"{', '.join(REQUIRED_COLUMNS)}, but it begins {_quoted(opening[0][1].strip())}"
    )


def _layout_of_header(number: int, cells: list[str], delimiter: str) -> Layout | None:
    names = [re.sub(r"[ _-]", "", cell).lower() for cell in cells]
    if "fen" not in names or len(names) == 1:
        return None
    if missing := [column for column in REQUIRED_COLUMNS if column.lower() not in names]:
        raise UnreadableFile(
            f"it is not Lichess puzzles: the header on line {number} lacks {', '.join(missing)}"
        )
    code, fen, moves, rating = (names.index(column.lower()) for column in REQUIRED_COLUMNS)
    themes = names.index("themes") if "themes" in names else None
    return Layout(delimiter, code, fen, moves, rating, themes)


def _layout_of_puzzle(number: int, cells: list[str], delimiter: str) -> Layout | None:
    """Recognise a row of a file with no header, whose columns are in Lichess's own order."""
    fen = next((column for column, cell in enumerate(cells) if _FEN.match(cell)), None)
    if not fen:
        return None
    themes = fen + 6 if fen + 6 < len(cells) else None
    layout = Layout(delimiter, fen - 1, fen, fen + 1, fen + 2, themes)
    try:
        first_move = Row(number, cells, layout).chess_puzzle().line.partition(" ")[0]
    except BadPuzzle:
        return None
    return layout if UCI.fullmatch(first_move) else None


def _read_id(cell: str) -> str:
    if not _ID.fullmatch(cell):
        raise BadPuzzle(f"the id {_quoted(cell)} is not a few letters and digits")
    # A spreadsheet takes 00008 for a number, and saves it as 8.
    return cell.zfill(ID_LENGTH) if cell.isdigit() else cell


def _read_rating(cell: str) -> int:
    """Read a rating however a spreadsheet formats it. Being whole, 1.807 can only be 1807."""
    match = _RATING.fullmatch(cell)
    if not match:
        raise BadPuzzle(f"the rating {_quoted(cell)} is not a whole number from 1 to 9999")
    return int(re.sub(r"\D", "", match["whole"]))


def _quoted(text: str) -> str:
    return repr(text[:40])
