"""CSV as spreadsheets save it, and as they open it."""

import csv
import io
from collections.abc import Iterable
from typing import NamedTuple

from uo.lib.refusal import Refusal

DELIMITERS = "\t;,"
"""The least likely to be part of a cell comes first."""

NOT_TEXT = (
    "This file is not UTF-8 text. It may be a workbook (.xlsx), or CSV in another encoding. "
    "In your spreadsheet, choose Save As and then “CSV UTF-8”."
)

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it: from 1, and counting blank rows."""

    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(NOT_TEXT) from None


def read(text: str, delimiter: str) -> list[Row]:
    """List the rows that have anything in them, with no spaces round a cell."""
    if "\0" in text:
        raise Refusal(NOT_TEXT)
    lines = (line.rstrip(" \r\n") + "\n" for line in io.StringIO(text, newline=""))
    rows: list[Row] = []
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            rows.append(Row(len(rows) + 1, [cell.strip() for cell in cells]))
    except csv.Error:
        reason = f'Row {len(rows) + 1} has a stray quotation mark ("), or an enormous cell.'
        raise Refusal(f"{reason} Remove it.") from None
    return [row for row in rows if row.filled]


def write(rows: Iterable[Iterable[object]], delimiter: str = ",") -> bytes:
    """Write a file for Excel, which reads UTF-8 only after a byte order mark."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_no_formula, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _no_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
