"""Playing hands out quickly, to see what each bid would have gained over passing."""

from collections.abc import Iterator
from typing import NamedTuple

from uo.engines.euchre.bots import rules_of_thumb
from uo.engines.euchre.bots.bid_model import TURNS, Offer
from uo.engines.euchre.bots.bidding import Valuer
from uo.engines.euchre.bots.masks import ALL, BEATEN_BY, BIT_OF, SUIT_OF, TRUMPS, mask_of
from uo.engines.euchre.bots.rules_of_thumb import Turn
from uo.engines.euchre.cards import SUITS
from uo.engines.euchre.hand import SEATS, TRICKS, Deal, makers_points, partner_of, team_of

DEALER = SEATS - 1
"""So that a seat's number is how many bid before it."""


class Example(NamedTuple):
    offer: Offer
    with_partner: int
    alone: int


def examples(deal: Deal, value: Valuer) -> Iterator[Example]:
    """Yield each offer that bidding by `value` reaches, with what taking it would have gained."""
    turns = [_offers(deal, passes) for passes in range(TURNS)]
    makes = (passes for passes in range(TURNS - 1) if _best(turns[passes], value)[0] > 0)
    first = next(makes, TURNS - 1)
    # Until the first maker, passing leads to that maker's hand. After it, to the next maker's.
    second = next(makes, TURNS - 1)
    outcomes = {}
    for passes in {first, second}:
        _, trump, is_alone = _best(turns[passes], value)
        outcomes[passes] = play_out(deal, passes % SEATS, trump, is_alone)
    for passes in range(first + 1):
        seat, maker = passes % SEATS, first if passes < first else second
        sign = 1 if team_of(seat) == team_of(maker) else -1
        by_passing = sign * outcomes[maker] if passes < TURNS - 1 else 0
        for trump, offer in turns[passes].items():
            made = (play_out(deal, seat, trump, is_alone) for is_alone in (False, True))
            yield Example(offer, *(points - by_passing for points in made))


def _offers(deal: Deal, passes: int) -> dict[str, Offer]:
    suits = [suit for suit in SUITS if (suit == deal.upcard[1]) == (passes < SEATS)]
    hand = deal.hands[passes % SEATS]
    return {suit: Offer(mask_of(hand, suit), BIT_OF[suit][deal.upcard], passes) for suit in suits}


def _best(offers: dict[str, Offer], value: Valuer) -> tuple[int, str, bool]:
    return max(
        (gain, trump, is_alone)
        for trump, offer in offers.items()
        for gain, is_alone in zip(value(offer), (False, True), strict=True)
    )


def play_out(deal: Deal, maker: int, trump: str, is_alone: bool) -> int:
    """Return the makers' points when everyone plays by rule of thumb."""
    hands = [mask_of(hand, trump) for hand in deal.hands]
    gone = BIT_OF[trump][deal.upcard]
    if trump == deal.upcard[1]:
        hands[DEALER], gone = Offer(hands[DEALER], gone, DEALER).playing_hand, 0
    seats = [seat for seat in range(SEATS) if not is_alone or seat != partner_of(maker)]
    winner, taken, were_trumps_led = seats[0], 0, False
    for _ in range(TRICKS):
        start = seats.index(winner)
        led = winning = 0
        order = seats[start:] + seats[:start]
        for seat in order:
            turn = Turn(
                hands[seat],
                ALL & ~gone & ~hands[seat],
                led,
                winning,
                winner == partner_of(seat),
                seat == order[-1],
                seat == maker,
                team_of(seat) != team_of(maker),
                were_trumps_led,
            )
            card = turn.legal
            if card.bit_count() > 1:
                card = rules_of_thumb.play(turn, rules_of_thumb.sensible(turn))
            if not led or card & BEATEN_BY[winning]:
                led, winning, winner = led or SUIT_OF[card], card, seat
            hands[seat] ^= card
            gone |= card
        were_trumps_led |= led == TRUMPS
        taken += team_of(winner) == team_of(maker)
    return makers_points(taken, is_alone)
