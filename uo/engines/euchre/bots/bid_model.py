"""What a bid gains over passing, by a small network that `uo euchre fit` makes from self-play.

It has one hidden layer, and whole numbers throughout. Its inputs are on or off.
"""

import json
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

from uo.engines.euchre.bots import rules_of_thumb
from uo.engines.euchre.bots.masks import ACES, PLAIN_SUITS, TRUMPS, each_of
from uo.engines.euchre.cards import DECK
from uo.engines.euchre.hand import SEATS

FILE = Path(__file__).with_name("bid_model.json")
SCALE = 1000
"""Weights are in thousandths, and so gains are in millionths of a point."""

TURNS = 2 * SEATS
_GROUPS = (len(DECK), len(DECK), TURNS, 6, 4, 4)
_STARTS = [sum(_GROUPS[:group]) for group in range(len(_GROUPS))]
INPUTS = sum(_GROUPS)


class Offer(NamedTuple):
    """One suit that a seat could make trumps. Cards are masks under that suit."""

    hand: int
    upcard: int
    passes: int
    """How many have passed before: 0 to 3 in the first round, and 4 to 7 in the second."""

    @property
    def playing_hand(self) -> int:
        """The five cards that it would play with, which for a dealer who orders is an exchange."""
        if self.passes != SEATS - 1:
            return self.hand
        six = self.hand | self.upcard
        return six ^ rules_of_thumb.discard(six)

    def inputs(self) -> list[int]:
        hand = self.playing_hand
        values = (
            self.upcard.bit_length() - 1,
            self.passes,
            (hand & TRUMPS).bit_count(),
            (hand & ACES).bit_count(),
            sum(not hand & suit for suit in PLAIN_SUITS),
        )
        cards = [card.bit_length() - 1 for card in each_of(hand)]
        return cards + [start + value for start, value in zip(_STARTS[1:], values, strict=True)]


class Gains(NamedTuple):
    with_partner: int
    alone: int


class Model(NamedTuple):
    hidden: list[list[int]]
    """A row of weights an input."""

    outputs: list[list[int]]
    """A row of weights for each of the two gains."""

    def gains(self, offer: Offer) -> Gains:
        rows = [self.hidden[number] for number in offer.inputs()]
        units = [max(0, sum(column)) for column in zip(*rows, strict=True)]
        return Gains(*(sum(map(mul, units, weights)) for weights in self.outputs))


@cache
def fitted() -> Model:
    return Model(**json.loads(FILE.read_text(encoding="utf-8")))
