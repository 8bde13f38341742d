"""Sets of cards as bits, in an order that trumps decide, so that bots can think quickly.

    bit   23 ... 17     16 ... 12      11 ... 6       5 ... 0
          trumps        next suit      the two suits of the other colour
          J J A K Q T 9 A K Q T 9      A K Q J T 9    A K Q J T 9

"Next" is the suit of the trumps' colour. Within a suit, a higher bit is a higher card.
"""

from collections.abc import Iterable

from uo.engines.euchre.cards import DECK, SAME_COLOUR, SUITS, cards_of

ALL = (1 << len(DECK)) - 1
PLAIN_SUITS = (0x3F, 0x3F << 6, 0x1F << 12)
TRUMPS = 0x7F << 17
EVERY_SUIT = (*PLAIN_SUITS, TRUMPS)
RIGHT_BOWER = 1 << 23
LEFT_BOWER = 1 << 22
TOP_THREE_TRUMPS = 0b111 << 21


def _in_order(trump: str) -> list[str]:
    others = [suit for suit in SUITS if suit not in (trump, SAME_COLOUR[trump])]
    return [card for suit in (*others, SAME_COLOUR[trump], trump) for card in cards_of(suit, trump)]


BIT_OF = {trump: {card: 1 << n for n, card in enumerate(_in_order(trump))} for trump in SUITS}
CARD_OF = {trump: {bit: card for card, bit in bits.items()} for trump, bits in BIT_OF.items()}
SUIT_OF = {1 << n: suit for suit in EVERY_SUIT for n in range(len(DECK)) if suit >> n & 1}
BEATEN_BY = {
    card: (suit & ~(2 * card - 1)) | (0 if suit == TRUMPS else TRUMPS)
    for card, suit in SUIT_OF.items()
}
"""For a card that is winning a trick, those that would take it over."""


def mask_of(cards: Iterable[str], trump: str) -> int:
    return sum(BIT_OF[trump][card] for card in cards)


def highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def lowest(cards: int) -> int:
    return cards & -cards


def each_of(cards: int) -> list[int]:
    """List the cards of a set, lowest first."""
    listed = []
    while cards:
        listed.append(cards & -cards)
        cards &= cards - 1
    return listed


ACES = sum(map(highest, PLAIN_SUITS))
"""Other than the ace of trumps."""

WORTH = {
    card: (10 if suit == TRUMPS else 6)
    - (suit & BEATEN_BY[card]).bit_count()
    + 3 * (suit == TRUMPS)
    for card, suit in SUIT_OF.items()
}
"""For choosing a card to part with: 1 to 6 in a plain suit, and more for any trump."""


def cheapest(cards: int) -> int:
    return min(each_of(cards), key=WORTH.__getitem__)
