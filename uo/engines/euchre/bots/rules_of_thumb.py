"""How a sound club player values a hand, discards and plays, with no looking ahead."""

from typing import NamedTuple

from uo.engines.euchre.bots.masks import (
    ACES,
    BEATEN_BY,
    LEFT_BOWER,
    PLAIN_SUITS,
    RIGHT_BOWER,
    SUIT_OF,
    TRUMPS,
    WORTH,
    cheapest,
    each_of,
    highest,
    lowest,
)

MAKING_STRENGTH = 16
LONE_STRENGTH = 24


class Turn(NamedTuple):
    """What a seat about to play knows. Cards are masks."""

    hand: int
    unseen: int
    """The cards that another seat might still hold."""

    led: int
    """The suit led, or 0 for a seat that is to lead."""

    winning: int
    is_partner_winning: bool
    is_last: bool
    """Whether no opponent has yet to play to this trick."""

    is_maker: bool
    is_defending: bool
    were_trumps_led: bool

    @property
    def legal(self) -> int:
        return self.hand & self.led or self.hand

    def is_top(self, card: int) -> bool:
        """Tell whether no unseen card of its own suit is higher."""
        return not BEATEN_BY[card] & SUIT_OF[card] & self.unseen

    @property
    def has_partner_won(self) -> bool:
        return self.is_partner_winning and (
            self.is_last or not BEATEN_BY[self.winning] & self.unseen
        )


def strength(hand: int) -> int:
    """Value five cards, at about six to a trick."""
    trumps = (hand & TRUMPS).bit_count()
    voids = sum(not hand & suit for suit in PLAIN_SUITS) if trumps > 1 else 0
    bowers = 3 * bool(hand & RIGHT_BOWER) + 2 * bool(hand & LEFT_BOWER)
    return 4 * trumps + bowers + 3 * (hand & ACES).bit_count() + voids


def discard(cards: int) -> int:
    """Empty a suit if that costs no ace, so as to trump it. Else part with the least."""
    plain = cards & ~TRUMPS & ~ACES
    alone_in_suit = sum(card for card in each_of(plain) if cards & SUIT_OF[card] == card)
    return cheapest(alone_in_suit or plain or cards)


def sensible(turn: Turn) -> int:
    """Leave out the legal cards that would make a partner groan. Every level keeps to this."""
    if turn.led:
        leaves_it = turn.legal & ~BEATEN_BY[turn.winning]
        return (leaves_it or turn.legal) if turn.has_partner_won else turn.legal
    trumps = turn.hand & TRUMPS
    if turn.is_maker and not turn.were_trumps_led and trumps:
        has_command = turn.is_top(highest(trumps)) and trumps.bit_count() > 1
        return trumps if has_command or trumps.bit_count() > 2 else turn.hand
    if turn.is_defending and trumps != turn.hand:
        is_sure = trumps and turn.is_top(highest(trumps)) and turn.hand.bit_count() <= 3
        return turn.hand if is_sure else turn.hand & ~TRUMPS
    return turn.hand


def play(turn: Turn, choices: int) -> int:
    return _follow(turn, choices) if turn.led else _lead(turn, choices)


def _lead(turn: Turn, choices: int) -> int:
    trumps, plain = choices & TRUMPS, choices & ~TRUMPS
    top_trump = highest(trumps)
    if not plain:
        return top_trump if turn.is_top(top_trump) or turn.hand == trumps else lowest(trumps)
    if trumps and not turn.is_defending and turn.unseen & TRUMPS:
        if turn.is_top(top_trump) and (not turn.is_maker or trumps != top_trump):
            return top_trump
        if not turn.is_maker and not turn.were_trumps_led:
            return top_trump  # it helps the maker to draw them
    if winners := [card for card in each_of(plain) if turn.is_top(card)]:
        # The more of a suit is out, the less likely it is to be trumped.
        return max(winners, key=lambda card: (turn.unseen & SUIT_OF[card]).bit_count())
    if turn.hand.bit_count() == 2 and trumps and turn.is_top(top_trump):
        return top_trump
    return _throw_off(turn, plain)


def _follow(turn: Turn, choices: int) -> int:
    winners = choices & BEATEN_BY[turn.winning]
    is_partner_safe = turn.is_partner_winning and (turn.is_last or turn.is_top(turn.winning))
    if not winners or is_partner_safe:
        return _throw_off(turn, choices & ~winners or choices)
    if turn.is_last or not winners & turn.led:
        return lowest(winners)
    sure = sum(card for card in each_of(winners) if turn.is_top(card))
    if sure:
        return lowest(sure)
    if turn.led == TRUMPS:
        return lowest(choices if turn.is_partner_winning else winners)
    return highest(winners)


def _throw_off(turn: Turn, choices: int) -> int:
    """Part with the least, and rather a suit's last card while there is a trump to use on it."""

    def cost(card: int) -> int:
        makes_void = turn.hand & SUIT_OF[card] == card and bool(turn.hand & TRUMPS)
        if card & TRUMPS or turn.is_top(card):
            return WORTH[card] + 6
        return WORTH[card] - 3 * makes_void

    return min(each_of(choices), key=cost)
