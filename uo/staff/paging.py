"""Long lists, a page at a time. Nothing counts the whole list."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Select

from uo.models import db

ROWS_A_PAGE = 25


class Page(NamedTuple):
    rows: Sequence[Any]
    number: int
    has_more: bool


def page_of(query: Select[*tuple[Any, ...]], number: int) -> Page:
    rows = db.session.execute(query.offset((number - 1) * ROWS_A_PAGE).limit(ROWS_A_PAGE + 1)).all()
    return Page(rows[:ROWS_A_PAGE], number, has_more=len(rows) > ROWS_A_PAGE)
