"""Hands for tests: random ones, and ones written out."""

from uo.engines.euchre.cards import DECK
from uo.engines.euchre.hand import SEATS, Deal, Hand, Phase, Progress
from uo.engines.euchre.view import View, view_of
from uo.engines.stream import Stream


def random_deal(stream):
    return Deal.from_deck(stream.shuffle(list(DECK)), stream.int(SEATS))


def random_action(stream, legal):
    """Pass often, or hardly a hand would reach the second round."""
    return "pass" if "pass" in legal and stream.chance(0.75) else stream.pick(legal)


def random_turns(seed, hands):
    """Yield the hand and its mover's view at every turn of some hands played at random."""
    stream = Stream(seed)
    for _ in range(hands):
        hand = Hand(random_deal(stream))
        while hand.phase is not Phase.OVER:
            yield hand, view_of(hand, hand.turn)
            hand.apply(hand.turn, random_action(stream, hand.legal()))


def view(hand, upcard, actions="", score=(0, 0)):
    """The view of whoever is next after these actions. Seat 3 deals, so seat 0 bids first."""
    progress, taken = Progress(3, upcard), []
    for action in filter(None, actions.split(", ")):
        taken.append((progress.turn, action))
        progress.advance(action)
    cards = tuple(hand.split())
    legal = tuple(progress.legal_with(cards, stick_the_dealer=True))
    return View(progress.turn, 3, upcard, cards, tuple(taken), score, legal)
