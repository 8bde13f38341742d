"""Guessing at the other hands, in agreement with the bids and the suits shown void."""

from uo.engines.euchre.bots.knowledge import Knowledge
from uo.engines.euchre.bots.masks import BIT_OF, CARD_OF, each_of
from uo.engines.euchre.bots.rules_of_thumb import LONE_STRENGTH, MAKING_STRENGTH, strength
from uo.engines.euchre.hand import SEATS
from uo.engines.stream import Stream

TRIES = 12
"""How many deals are drawn for a guess, before the likeliest of them will do."""

_CERTAIN = 256


class Sampler:
    def __init__(self, known: Knowledge, stream: Stream) -> None:
        self.known = known
        self.stream = stream
        view, progress = known.view, known.progress
        self.fixed = [0] * SEATS
        self.fixed[view.seat] = known.hand
        upcard = known.bit_of[view.upcard] & known.unseen
        if not upcard & known.lacks[view.dealer] and known.cards_left(view.dealer):
            self.fixed[view.dealer] |= upcard  # a dealer all but never discards it
        self.pool = each_of(known.unseen & ~upcard)
        others = {*range(SEATS)} - {view.seat, progress.sitting_out}
        # Those who can hold the fewest of the cards choose first.
        self.seats = sorted(others, key=lambda seat: (-known.lacks[seat].bit_count(), seat))
        passes = [seat for seat, action in view.actions if action == "pass"]
        self.first_passers = [seat for seat in passes[:SEATS] if seat in others]
        self.second_passers = [seat for seat in passes[SEATS:] if seat in others]
        turned_up = BIT_OF[view.upcard[1]]
        self.under_upcard = {bit: turned_up[card] for bit, card in CARD_OF[progress.trump].items()}

    def guess(self) -> list[int]:
        """Return the cards that each seat has left, in one way that the deal may have gone."""
        tried = []
        for _ in range(TRIES):
            hands = self._deal()
            likelihood = self._likelihood(hands)
            if self.stream.int(_CERTAIN) < likelihood:
                return hands
            tried.append((likelihood, hands))
        return max(tried)[1]

    def _deal(self) -> list[int]:
        known, hands = self.known, list(self.fixed)
        pool = self.stream.shuffle(self.pool)
        for seat in self.seats:
            wanted = known.cards_left(seat) - hands[seat].bit_count()
            # If too few are allowed it takes others, and `_likelihood` rules the deal out.
            pool = sorted(pool, key=known.lacks[seat].__and__) if known.lacks[seat] else pool
            hands[seat] |= sum(pool[:wanted])
            pool = pool[wanted:]
            if known.lacks[seat]:
                self.stream.shuffle(pool)
        return hands

    def _likelihood(self, hands: list[int]) -> int:
        """Halve it for each two points that a hand is too weak to bid or too strong to pass."""
        known = self.known
        if any(hands[seat] & known.lacks[seat] for seat in self.seats):
            return -1
        dealt = [hand | played for hand, played in zip(hands, known.played, strict=True)]
        surprise = 0
        if known.maker in self.seats:
            surprise += max(0, self._least_to_make() - strength(dealt[known.maker]))
        for seat in self.first_passers:
            if seat != known.view.dealer or not known.was_ordered:
                as_offered = sum(map(self.under_upcard.__getitem__, each_of(dealt[seat])))
                surprise += max(0, strength(as_offered) - MAKING_STRENGTH)
        for seat in self.second_passers:
            surprise += max(0, strength(dealt[seat]) - MAKING_STRENGTH)
        return _CERTAIN >> (surprise + 1) // 2

    def _least_to_make(self) -> int:
        known = self.known
        if known.progress.is_alone:
            return LONE_STRENGTH - 4
        may_be_stuck = known.maker == known.view.dealer and not known.was_ordered
        return MAKING_STRENGTH - (6 if may_be_stuck else 1)
