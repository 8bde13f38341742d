"""The ways that a puzz.link address packs numbers, walls, stones and dots into characters."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from string import ascii_lowercase, digits

from uo.engines.grid import Grid
from uo.formats.boards import UNKNOWN, Numbers, Walls
from uo.formats.brought import quoted
from uo.lib.refusal import Refusal

_DIGITS = digits + ascii_lowercase
_HEX = 16

_LONGEST_GAP = len(_DIGITS) - _HEX
"""The letters after f stand for 1 to 20 blank places."""

_LONG_NUMBERS = {"-": 2, "+": 3}
"""The signs that begin a number of several hex digits."""

_LONGEST_STRIDE = 8
"""A dot's hex digit holds its colour, and a stride of 1 to 8 places to what comes next."""

_WALLS_A_DIGIT = 5
_STONES_A_DIGIT = 3


class Body:
    """The clues of an address, read from left to right."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    @property
    def rest(self) -> str:
        return self._text[self._at :]

    def skip(self, sign: str) -> bool:
        found = self._text.startswith(sign, self._at)
        self._at += len(sign) * found
        return found

    def _digit(self, base: int = len(_DIGITS)) -> int:
        if self._at >= len(self._text):
            raise Refusal("This address is cut short: its clues end before its board does.")
        character = self._text[self._at]
        if character not in _DIGITS[:base]:
            raise Refusal(f"This address is damaged: its clues go wrong at {quoted(self.rest)}.")
        self._at += 1
        return _DIGITS.index(character)

    def numbers(self, count: int) -> list[int | None]:
        numbers: list[int | None] = []
        while len(numbers) < count:
            if self.skip("."):
                numbers.append(UNKNOWN)
            elif sign := next(filter(self.skip, _LONG_NUMBERS), None):
                places = reversed(range(_LONG_NUMBERS[sign]))
                numbers.append(sum(self._digit(_HEX) * _HEX**place for place in places))
            elif (digit := self._digit()) < _HEX:
                numbers.append(digit)
            else:
                numbers += [None] * (digit - _HEX + 1)
        return numbers[:count]

    def dots(self, count: int) -> list[int]:
        dots = []
        place = 0
        while place < count:
            if (digit := self._digit()) < _HEX:
                dots.append(place)
                place += digit // 2 + 1
            else:
                place += digit - _HEX + 1
        return dots

    def walls(self, grid: Grid) -> list[int]:
        upright = self._unpack(grid.size - grid.height, 2, _WALLS_A_DIGIT)
        return upright + self._unpack(grid.size - grid.width, 2, _WALLS_A_DIGIT)

    def stones(self, count: int) -> list[int]:
        return self._unpack(count, 3, _STONES_A_DIGIT)

    def _unpack(self, count: int, base: int, each: int) -> list[int]:
        values: list[int] = []
        while len(values) < count:
            digit = self._digit(base**each)
            values += [digit // base**place % base for place in reversed(range(each))]
        return values[:count]


def write_numbers(numbers: Numbers) -> str:
    return "".join(
        _gap(len(list(run))) if number is None else _number(number) * len(list(run))
        for number, run in groupby(numbers)
    )


def _number(number: int) -> str:
    text = f"{number:x}"
    return next((sign for sign, length in _LONG_NUMBERS.items() if length == len(text)), "") + text


def _gap(length: int) -> str:
    longest, rest = divmod(length, _LONGEST_GAP)
    return _DIGITS[-1] * longest + (_DIGITS[_HEX + rest - 1] if rest else "")


def write_dots(dots: Sequence[int], count: int) -> str:
    """Write every dot white. The last takes the longest stride, even past the end."""
    text = _gap(dots[0])
    for dot, following in pairwise([*dots, max(count, dots[-1] + _LONGEST_STRIDE)]):
        stride = min(following - dot, _LONGEST_STRIDE)
        text += _DIGITS[2 * (stride - 1)] + _gap(following - dot - stride)
    return text


def write_walls(grid: Grid, walls: Walls) -> str:
    upright = grid.size - grid.height
    return _pack(walls[:upright], 2, _WALLS_A_DIGIT) + _pack(walls[upright:], 2, _WALLS_A_DIGIT)


def write_stones(stones: Sequence[int]) -> str:
    return _pack(stones, 3, _STONES_A_DIGIT)


def _pack(values: Sequence[int], base: int, each: int) -> str:
    groups = (values[start : start + each] for start in range(0, len(values), each))
    return "".join(
        _DIGITS[sum(value * base ** (each - place) for place, value in enumerate(group, 1))]
        for group in groups
    )
