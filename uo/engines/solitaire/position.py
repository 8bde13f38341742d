"""Where the cards lie, and what a move does to them. Whether it may be made is for the rules."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from uo.engines.interface import Puzzle
from uo.engines.solitaire.cards import PACK, RANKS, SUITS, card_numbered, is_red, rank_of, suit_of

# Piles have the same numbers in every variant, though none has them all.
STOCK, WASTE = 0, 1
CELLS = range(2, 6)
FOUNDATIONS = range(6, 10)
FIRST_COLUMN = 10
PILES = 20


class Move(NamedTuple):
    source: int
    target: int
    cards: int


TURN = Move(STOCK, STOCK, 0)
"""Draw from the stock, turn the waste back over, or deal a row in Spider."""


class Variant(NamedTuple):
    family: Literal["klondike", "freecell", "spider"]
    heights: tuple[int, ...]
    """How many cards each column is dealt."""

    cards: int = PACK
    suits: int = SUITS
    draw: int = 0


_KLONDIKE = Variant("klondike", (1, 2, 3, 4, 5, 6, 7))
_SPIDER = Variant("spider", (6, 6, 6, 6, 5, 5, 5, 5, 5, 5), cards=2 * PACK)

VARIANTS = {
    "klondike-1": _KLONDIKE._replace(draw=1),
    "klondike-3": _KLONDIKE._replace(draw=3),
    "freecell": Variant("freecell", (7, 7, 7, 7, 6, 6, 6, 6)),
    "spider-1": _SPIDER._replace(suits=1),
    "spider-2": _SPIDER._replace(suits=2),
    "spider-4": _SPIDER,
}


@dataclass
class Position:
    variant: Variant
    piles: list[list[int]]
    """Each from its bottom card to its top."""

    hidden: list[int]
    """How many of each column's cards are face down."""

    @classmethod
    def dealt(cls, puzzle: Puzzle) -> "Position":
        variant = VARIANTS[puzzle["variant"]]
        position = cls(variant, [[] for _ in range(PILES)], [0] * PILES)
        piles = position.piles
        piles[STOCK] = [card_numbered(number, variant.suits) for number in reversed(puzzle["deck"])]
        for row in range(max(variant.heights)):
            for column, height in zip(position.columns, variant.heights, strict=True):
                if row < height:
                    piles[column].append(piles[STOCK].pop())
        if variant.family != "freecell":
            for column in position.columns:
                position.hidden[column] = len(piles[column]) - 1
        return position

    @property
    def columns(self) -> range:
        return range(FIRST_COLUMN, FIRST_COLUMN + len(self.variant.heights))

    @property
    def is_won(self) -> bool:
        return sum(len(self.piles[pile]) for pile in FOUNDATIONS) == self.variant.cards

    def run_length(self, pile: int) -> int:
        """Count the cards on top of a pile that can be lifted together."""
        showing = self.piles[pile][self.hidden[pile] :]
        length = min(1, len(showing))
        if pile in self.columns:
            while length < len(showing) and self.continues(showing[-length - 1], showing[-length]):
                length += 1
        return length

    def continues(self, under: int, card: int) -> bool:
        """Tell whether `card` carries on a run from the card under it."""
        if rank_of(card) != rank_of(under) - 1:
            return False
        if self.variant.family == "spider":
            return suit_of(card) == suit_of(under)
        return is_red(card) != is_red(under)

    def play(self, move: Move) -> None:
        if move == TURN:
            self._turn_stock()
        else:
            self._carry(*move)
        if self.variant.family == "spider":
            self._clear_runs()

    def _clear_runs(self) -> None:
        for column in self.columns:
            if self.run_length(column) == RANKS:
                self._carry(column, FOUNDATIONS[suit_of(self.piles[column][-1])], RANKS)

    def _turn_stock(self) -> None:
        stock, waste = self.piles[STOCK], self.piles[WASTE]
        if self.variant.family == "spider":
            for column in self.columns:
                self._carry(STOCK, column, 1)
        elif stock:
            for _ in range(min(self.variant.draw, len(stock))):
                self._carry(STOCK, WASTE, 1)
        else:
            self.piles[STOCK], self.piles[WASTE] = waste[::-1], []

    def _carry(self, source: int, target: int, cards: int) -> None:
        """Move cards, and turn up the one that they leave on top."""
        self.piles[target] += self.piles[source][-cards:]
        del self.piles[source][-cards:]
        self.hidden[source] = min(self.hidden[source], max(0, len(self.piles[source]) - 1))
