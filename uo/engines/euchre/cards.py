"""The 24 cards, written rank then suit as in `TC`, and what trumps make of them."""

RANKS = "9TJQKA"
SUITS = "CDHS"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANK_NAMES = {"9": "nine", "T": "ten", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def suit_of(card: str, trump: str) -> str:
    """The left bower, the other jack of the trumps' colour, is a trump in every respect."""
    return trump if card == "J" + SAME_COLOUR[trump] else card[1]


def cards_of(suit: str, trump: str) -> list[str]:
    """List a suit's cards, lowest first."""
    if suit != trump:
        return [card for rank in RANKS if suit_of(card := rank + suit, trump) == suit]
    return [*(rank + trump for rank in "9TQKA"), "J" + SAME_COLOUR[trump], "J" + trump]


def power(card: str, led: str, trump: str) -> tuple[bool, int]:
    """Order a trick's cards. One that neither follows the suit led nor trumps it cannot win."""
    suit = suit_of(card, trump)
    return suit == trump, cards_of(suit, trump).index(card) if suit in (led, trump) else -1


def name_of(card: str) -> str:
    return f"{_RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"
