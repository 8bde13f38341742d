"""Finding the names in a class list. Where they could be in two places, it asks."""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from uo.lib import spreadsheets
from uo.lib.refusal import Refusal
from uo.lib.spreadsheets import Row
from uo.staff.class_lists import headings
from uo.staff.class_lists.headings import Part

MOST_NAMES = 500
LONGEST_TITLE = 2
DEEPEST_HEADER = 10
"""How far down a header may be, under the rows of a title."""

_ASK = "Say which columns hold the names, in order, such as “B” or “C B”."
_IS_A_TITLE = "It looks like a title or a total. If so, delete the row."
_SEPARATOR_LINE = re.compile(r"\Asep=.(?=[\r\n])")
"""Some exports begin so, for Excel's sake."""

_NOT_A_PERSON = re.compile(
    r"^(#|```)|:( |$)|^(class|year|grade|page) ?\d|^(class|total|exported|printed)\b",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    row: int
    written: str
    problem: str | None = None


class ClassList(NamedTuple):
    entries: list[Entry]
    how_read: str
    """A sentence that says where the names were found."""


def read(text: str, typed_columns: str = "") -> ClassList:
    rows = _rows_in(_SEPARATOR_LINE.sub("", text))
    columns = _read_columns(typed_columns)
    header = _header_in(rows) or _strange_header_in(rows)
    if header:
        rows = [row for row in rows if row.number > header.number and row.cells != header.cells]
    if not rows:
        raise Refusal("There are no names in this list.")
    if len(rows) > MOST_NAMES:
        raise Refusal(f"This list has {len(rows):,} rows. Add {MOST_NAMES} at a time, at most.")
    columns = columns or (_headed_columns(header, rows) if header else _likely_columns(rows))
    entries = [_entry(row, columns, header) for row in rows]
    if not header and (problem := _doubt_about_first(rows)):
        entries[0] = entries[0]._replace(problem=problem)
    where = " and ".join(_describe(column, header) for column in columns)
    which = "column" if len(columns) == 1 else "columns"
    return ClassList(entries, f"The names are from {which} {where}, from row {rows[0].number} on.")


def _rows_in(text: str) -> list[Row]:
    """Cut the text at whichever delimiter divides its header, or else most of its rows."""
    readings, refusals = [], []
    for delimiter in spreadsheets.DELIMITERS:
        try:
            readings.append(spreadsheets.read(text, delimiter))
        except Refusal as refusal:
            refusals.append((text.count(delimiter), refusal))
    headers = [_header_in(rows) for rows in readings]
    for rows, header in zip(readings, headers, strict=True):
        if header and len(header.cells) > 1:
            return rows
    for rows in readings:
        if not any(headers) and _most([len(row.cells) > 1 for row in rows]):
            return rows
    if refusals:  # the commonest delimiter is the one that got furthest
        raise max(refusals, key=lambda each: each[0])[1]
    return readings[0]


def _header_in(rows: Sequence[Row]) -> Row | None:
    """Of two, take the wider: the other is a title, such as “Students”."""
    found = filter(headings.is_header, rows[:DEEPEST_HEADER])
    return max(found, key=lambda row: len(row.filled), default=None)


def _strange_header_in(rows: Sequence[Row]) -> Row | None:
    """Whatever its words, a first row is a header if it has none of the numbers below it."""
    if len(rows) < 3 or len(rows[0].filled) < 2:
        return None
    first, *rest = rows
    over_numbers = (not any(_is_wordy(row.cell(each)) for row in rest) for each in first.filled)
    is_all_words = all(_is_wordy(first.cell(each)) for each in first.filled)
    has_numbers = all(not _is_wordy(" ".join(row.cells)) for row in rest)
    return first if is_all_words and has_numbers and any(over_numbers) else None


def _read_columns(typed: str) -> list[int]:
    letters = typed.upper().replace(",", " ").split()
    if not all(len(letter) == 1 and letter in ascii_uppercase for letter in letters):
        raise Refusal(f"A column goes by its letter, from A to Z. {_ASK}")
    return [ascii_uppercase.index(letter) for letter in dict.fromkeys(letters)]


def _headed_columns(header: Row, rows: Sequence[Row]) -> list[int]:
    first, last, whole = (headings.column_of(part, header) for part in Part)
    if first is None and whole is None:
        raise Refusal(f"Row {header.number} has headings, but none is “Name”. {_ASK}")
    if whole is not None and (first is None or last is None):
        # Beside one part, “Name” is the other part, unless it holds both.
        part = last if first is None else first
        if part is None or _most([row.cell(part) in row.cell(whole) for row in rows]):
            first, last = whole, None
        elif first is None:
            first = whole
        else:
            last = whole
    columns = [column for column in (first, last) if column is not None]
    titles = [headings.folded(cell) for cell in header.cells]
    for column in columns:
        if titles.count(titles[column]) > 1:
            raise Refusal(f"Row {header.number} has two “{header.cell(column)}” columns. {_ASK}")
    return columns


def _likely_columns(rows: Sequence[Row]) -> list[int]:
    """With no header, take the one column of words, or two that are first and last names."""
    used = sorted({column for row in rows for column in row.filled})
    if len(used) == 1:
        return used
    cells = {each: [row.cell(each) for row in rows if row.cell(each)] for each in used}
    wordy = [each for each in used if _most([_is_wordy(cell) for cell in cells[each]])]
    if len(wordy) == 1:
        return wordy
    if len(wordy) == 2:
        is_whole = _most([" " in cell for cell in cells[wordy[0]]])
        is_a_group = any(2 * len(set(cells[each])) <= len(cells[each]) for each in wordy)
        if not is_whole and not is_a_group:
            return wordy
    raise Refusal(f"This list has several columns, and none is headed “Name”. {_ASK}")


def _entry(row: Row, columns: Sequence[int], header: Row | None) -> Entry:
    written = " ".join(filter(None, map(row.cell, columns)))
    problem = None
    if not written:
        written = " ".join(filter(None, row.cells))
        problem = "It has no name. Add one, or delete the row."
    elif header and row.filled[-1] >= len(header.cells):
        problem = "It has more cells than the headings have. Look for a stray comma."
    elif "\n" in written or "\t" in written:
        problem = "It has a line break or a tab in the name. Give each name a row of its own."
    elif _NOT_A_PERSON.search(written):
        problem = _IS_A_TITLE
    return Entry(row.number, written, problem)


def _doubt_about_first(rows: Sequence[Row]) -> str | None:
    """With no header to mark where the names begin, a title shows by how it stands apart."""
    if len(rows) <= LONGEST_TITLE + 1:
        return None
    gaps = [n for n, (row, below) in enumerate(pairwise(rows), 1) if below.number > row.number + 1]
    is_above_a_gap = len(gaps) == 1 and gaps[0] <= LONGEST_TITLE
    is_unlike_a_name = _ends_as_a_name(rows[-1]) and not _ends_as_a_name(rows[0])
    is_alone = len(rows[0].filled) == 1 and all(len(row.filled) > 1 for row in rows[LONGEST_TITLE:])
    if is_alone or (is_above_a_gap and is_unlike_a_name):
        return f"{_IS_A_TITLE} If not, move it to the end of the list."
    return None


def _ends_as_a_name(row: Row) -> bool:
    return row.cell(row.filled[0]).split()[-1][0].isupper()


def _describe(column: int, header: Row | None) -> str:
    letter = ascii_uppercase[column] if column < len(ascii_uppercase) else str(column + 1)
    return f"{letter} (“{header.cell(column)}”)" if header and header.cell(column) else letter


def _is_wordy(cell: str) -> bool:
    """Unlike a number, a date, a class such as 7B or an email address."""
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell)


def _most(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
