"""The seeded stream: cyrb128 feeding sfc32. Released puzzles depend on every bit of it."""

import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD = 0xFFFFFFFF
_HASH_START = (1779033703, 3144134277, 1013904242, 2773480762)
_HASH_FACTORS = (597399067, 2869860233, 951274213, 2716044179)
_HASH_SHIFTS = (18, 22, 17, 19)
_WARM_UP_STEPS = 15


def code_units(text: str) -> list[int]:
    """Return `text` as JavaScript's `charCodeAt` reads it."""
    return [unit for (unit,) in struct.iter_unpack("<H", text.encode("utf-16-le"))]


def hash_seed(seed: str) -> list[int]:
    """Hash `seed` to four 32-bit words."""
    words = list(_HASH_START)
    for unit in code_units(seed):
        for j, factor in enumerate(_HASH_FACTORS):
            words[j] = words[(j + 1) % 4] ^ ((words[j] ^ unit) * factor & _WORD)
    for j, factor in enumerate(_HASH_FACTORS):
        words[j] = (words[(j + 2) % 4] ^ (words[j] >> _HASH_SHIFTS[j])) * factor & _WORD
    first = words[0] ^ words[1] ^ words[2] ^ words[3]
    return [first, *(word ^ first for word in words[1:])]


class Stream:
    """Random draws that are the same for a seed in every language and on every machine."""

    __slots__ = ("_a", "_b", "_c", "_d", "seed")

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self._a, self._b, self._c, self._d = hash_seed(seed)
        for _ in range(_WARM_UP_STEPS):
            self.word()

    def word(self) -> int:
        """Draw 32 bits."""
        b, c = self._b, self._c
        drawn = (self._a + b + self._d) & _WORD
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & _WORD
        self._c = ((c << 21 | c >> 11) + drawn) & _WORD
        self._d += 1
        return drawn

    def next(self) -> float:
        """Draw a fraction from 0 up to, but not including, 1."""
        return self.word() / 2**32

    def chance(self, probability: float) -> bool:
        return self.next() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[self.int(len(items))]

    def shuffle(self, items: list[T]) -> list[T]:
        """Shuffle `items` in place, and return them."""
        for i in range(len(items) - 1, 0, -1):
            j = self.int(i + 1)
            items[i], items[j] = items[j], items[i]
        return items

    def fork(self, label: object) -> "Stream":
        """Start a separate stream, so that one stage's draws do not shift another's."""
        return Stream(f"{self.seed}|{label}")

    def int(self, bound: int) -> int:
        """Draw a whole number below `bound`."""
        return int(self.word() / 2**32 * bound)
