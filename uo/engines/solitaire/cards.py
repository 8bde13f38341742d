"""A card is `rank + 13 * suit + 52 * copy`: ace first, and spades, hearts, clubs, diamonds."""

RANKS = 13
SUITS = 4
PACK = RANKS * SUITS
KING = 12


def rank_of(card: int) -> int:
    return card % RANKS


def suit_of(card: int) -> int:
    return card // RANKS % SUITS


def is_red(card: int) -> bool:
    return suit_of(card) % 2 == 1


def card_numbered(number: int, suits: int) -> int:
    """Find the card that a deck's number stands for, when only so many suits are in play."""
    copy, suit = divmod(number // RANKS, suits)
    return rank_of(number) + RANKS * suit + PACK * copy
