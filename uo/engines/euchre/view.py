"""What one seat may see of a hand. A bot is given this and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from uo.engines.euchre.hand import Hand, Progress

GAME_POINTS = 10


class View(NamedTuple):
    seat: int
    dealer: int
    upcard: str
    hand: tuple[str, ...]
    actions: tuple[tuple[int, str], ...]
    """This hand's so far, with another seat's discard as plain `discard`."""

    score: tuple[int, int]
    """Of seats 0 and 2, then of seats 1 and 3."""

    legal: tuple[str, ...]
    """Empty unless it is this seat's turn."""

    game_points: int = GAME_POINTS

    def progress(self) -> Progress:
        progress = Progress(self.dealer, self.upcard)
        for _, action in self.actions:
            progress.advance(action)
        return progress


def view_of(
    hand: Hand, seat: int, score: Sequence[int] = (0, 0), game_points: int = GAME_POINTS
) -> View:
    actions = tuple(
        (actor, "discard" if action.startswith("discard") and actor != seat else action)
        for actor, action in hand.actions
    )
    return View(
        seat=seat,
        dealer=hand.dealer,
        upcard=hand.upcard,
        hand=tuple(hand.cards[seat]),
        actions=actions,
        score=(score[0], score[1]),
        legal=tuple(hand.legal()) if seat == hand.turn else (),
        game_points=game_points,
    )
