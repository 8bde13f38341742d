"""A calendar month, as the archive and Stats page through it and draw it."""

import calendar
import re
from dataclasses import dataclass
from datetime import date
from typing import Self

from uo.lib.refusal import Refusal


@dataclass(frozen=True, order=True)
class Month:
    year: int
    number: int

    @classmethod
    def of(cls, day: date) -> Self:
        return cls(day.year, day.month)

    @classmethod
    def read(cls, text: str) -> Self:
        if not re.fullmatch(r"(?!0000)[0-9]{4}-(0[1-9]|1[0-2])", text):
            raise Refusal("A month is written as YYYY-MM, such as 2026-12.")
        return cls(*map(int, text.split("-")))

    def __str__(self) -> str:
        return f"{self.year:04}-{self.number:02}"

    def __add__(self, months: int) -> "Month":
        years, index = divmod(self.number - 1 + months, 12)
        return Month(self.year + years, index + 1)

    def __sub__(self, months: int) -> "Month":
        return self + -months

    @property
    def title(self) -> str:
        return f"{self.first:%B %Y}"

    @property
    def first(self) -> date:
        return date(self.year, self.number, 1)

    @property
    def last(self) -> date:
        return self.first.replace(day=calendar.monthrange(self.year, self.number)[1])

    @property
    def weeks(self) -> list[list[date | None]]:
        """Lay the days out from Monday, as the week's puzzles climb, with None as padding."""
        return [
            [self.first.replace(day=number) if number else None for number in week]
            for week in calendar.Calendar(calendar.MONDAY).monthdayscalendar(self.year, self.number)
        ]
