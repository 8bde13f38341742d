"""Ordering, calling, passing and going alone. A level is a way of valuing an offer."""

from collections.abc import Callable

from uo.engines.euchre.bots import bid_model
from uo.engines.euchre.bots.bid_model import Gains, Offer
from uo.engines.euchre.bots.masks import BIT_OF, RIGHT_BOWER, TOP_THREE_TRUMPS, TRUMPS, mask_of
from uo.engines.euchre.bots.rules_of_thumb import LONE_STRENGTH, MAKING_STRENGTH, strength
from uo.engines.euchre.hand import SEATS, team_of
from uo.engines.euchre.view import View

Valuer = Callable[[Offer], Gains]

_TIMIDITY = 3
_MARCH_POINTS = 2


def by_rule_of_thumb(offer: Offer) -> Gains:
    value = strength(offer.playing_hand)
    if offer.passes < SEATS - 1:
        # The dealer gets the card turned up.
        worth = 4 if offer.upcard == RIGHT_BOWER else 2
        value += worth // 2 if offer.passes == 1 else -worth
    gain = value - MAKING_STRENGTH + 1
    is_loner = strength(offer.playing_hand) >= LONE_STRENGTH
    return Gains(gain, gain + (1 if is_loner else -1))


def timidly(offer: Offer) -> Gains:
    gain = by_rule_of_thumb(offer).with_partner - _TIMIDITY
    return Gains(gain, gain - 1)


def by_model(offer: Offer) -> Gains:
    return bid_model.fitted().gains(offer)


def cannot_lose(offer: Offer) -> bool:
    """Tell whether trumps alone must take three tricks, however the others lie."""
    trumps = offer.playing_hand & TRUMPS
    is_upcard_dead = offer.passes >= SEATS - 1
    others_out = (TRUMPS & ~trumps & ~(offer.upcard * is_upcard_dead)).bit_count()
    return trumps & TOP_THREE_TRUMPS == TOP_THREE_TRUMPS or trumps.bit_count() - others_out >= 3


def gives_a_bower_for_little(offer: Offer) -> bool:
    is_to_an_opponent = offer.passes in (0, 2) and offer.upcard == RIGHT_BOWER
    return is_to_an_opponent and strength(offer.hand) < MAKING_STRENGTH


def bid(view: View, value: Valuer) -> str:
    # With two points or fewer to go, five tricks win the game just as well with a partner.
    needs_a_loner = view.game_points - view.score[team_of(view.seat)] > _MARCH_POINTS
    worth_of = {"pass": (0, 0)}
    for action in view.legal:
        if action == "pass":
            continue
        offer = offer_of(view, action)
        gains, is_alone = value(offer), action.endswith("alone")
        standing = cannot_lose(offer) - gives_a_bower_for_little(offer)
        if is_alone and not needs_a_loner:
            standing = -2
        worth_of[action] = (standing, gains.alone if is_alone else gains.with_partner)
    # A tie goes to the first listed, which is to pass or to keep one's partner.
    return max(sorted(view.legal, key=len), key=worth_of.__getitem__)


def offer_of(view: View, action: str) -> Offer:
    trump = action.split()[1] if action.startswith("call") else view.upcard[1]
    return Offer(mask_of(view.hand, trump), BIT_OF[trump][view.upcard], len(view.actions))
