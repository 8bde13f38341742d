"""The five bands of difficulty, by a puzzle's Lichess rating."""

from bisect import bisect_right

BANDS = ("beginner", "easy", "medium", "hard", "expert")
_NEXT_BAND_FROM = (900, 1350, 1800, 2250)


def band_of(rating: int) -> str:
    return BANDS[bisect_right(_NEXT_BAND_FROM, rating)]
