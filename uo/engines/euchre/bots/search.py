"""Solving one guess at the deal as if every hand were face up."""

from functools import cache

from uo.engines.euchre.bots.masks import BEATEN_BY, EVERY_SUIT, SUIT_OF, each_of
from uo.engines.euchre.hand import SEATS, team_of


@cache  # of one suit at a time, so there are a few thousand at most
def _distinct_in_suit(held: int, live: int) -> tuple[int, ...]:
    in_order = each_of(live)
    below = dict(zip(in_order[1:], in_order, strict=False))
    return tuple(card for card in each_of(held) if not below.get(card, 0) & held)


def distinct(cards: int, live: int) -> list[int]:
    """Keep the lowest of each run of cards with no other live card between them."""
    kept: list[int] = []
    for suit in EVERY_SUIT:
        if cards & suit:
            kept += _distinct_in_suit(cards & suit, live & suit)
    return kept


class Search:
    """Asks only whether the makers can take so many tricks, which prunes far more than how many."""

    def __init__(self, hands: list[int], maker: int, sitting_out: int | None) -> None:
        self.hands = hands
        self.is_making = [team_of(seat) == team_of(maker) for seat in range(SEATS)]
        self.seat_after = [
            (seat + 1 + ((seat + 1) % SEATS == sitting_out)) % SEATS for seat in range(SEATS)
        ]
        self.positions = 0
        self._answers: dict[tuple[int, int, int], bool] = {}

    def after(
        self, left: int, seat: int, wanted: int, leader: int, led: int, best: int, winner: int
    ) -> bool:
        """Tell whether the makers can take `wanted` of the tricks left, this one among them.

        `seat` has just played, `left` is every card still held, and `winner` is ahead with `best`.
        """
        self.positions += 1
        seat = self.seat_after[seat]
        if seat == leader:
            return self._from_lead(left, winner, wanted - self.is_making[winner])
        hand, beaters = self.hands[seat] & left, BEATEN_BY[best]
        is_making = self.is_making[seat]
        if hand & led:
            cards = list(_distinct_in_suit(hand & led, (left | best) & led))
        else:
            cards = distinct(hand, left | best)
        if is_making != self.is_making[winner] and cards[-1] & beaters:
            cards.reverse()  # trying to win comes first
        for card in cards:
            if card & beaters:
                can = self.after(left ^ card, seat, wanted, leader, led, card, seat)
            else:
                can = self.after(left ^ card, seat, wanted, leader, led, best, winner)
            if can == is_making:
                return can
        return not is_making

    def _from_lead(self, left: int, leader: int, wanted: int) -> bool:
        hand = self.hands[leader] & left
        if wanted <= 0 or wanted > hand.bit_count():
            return wanted <= 0
        key = left, leader, wanted
        if key not in self._answers:
            outcomes = (
                self.after(left ^ card, leader, wanted, leader, SUIT_OF[card], card, leader)
                for card in reversed(distinct(hand, left))
            )
            self._answers[key] = any(outcomes) if self.is_making[leader] else all(outcomes)
        return self._answers[key]
