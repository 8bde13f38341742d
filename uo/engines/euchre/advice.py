"""The strong bot as a teacher: a hint with its reason, and the review of a hand."""

from collections.abc import Sequence
from typing import NamedTuple

from uo.engines.euchre import bots
from uo.engines.euchre.bots import bidding
from uo.engines.euchre.bots.knowledge import Knowledge
from uo.engines.euchre.bots.masks import (
    ACES,
    BEATEN_BY,
    BIT_OF,
    LEFT_BOWER,
    RIGHT_BOWER,
    SUIT_OF,
    TRUMPS,
    mask_of,
)
from uo.engines.euchre.bots.rules_of_thumb import Turn, strength
from uo.engines.euchre.cards import SUIT_NAMES, suit_of
from uo.engines.euchre.hand import SEATS, Hand
from uo.engines.euchre.view import GAME_POINTS, View, view_of

_NUMBERS = ("no", "one", "two", "three", "four", "five")
_BOWERS = {
    RIGHT_BOWER | LEFT_BOWER: " with both bowers",
    RIGHT_BOWER: " with the right bower",
    LEFT_BOWER: " with the left bower",
    0: "",
}


class Hint(NamedTuple):
    action: str
    reason: str


class Difference(NamedTuple):
    place: int
    """Where it stands among the hand's actions."""

    taken: str
    hint: Hint


def hint(view: View) -> Hint:
    """Like the bot, it knows only what the seat does."""
    action = bots.choose(view)
    verb, _, card = action.partition(" ")
    if verb == "discard":
        return Hint(action, _why_discard(view, card))
    if verb == "play":
        return Hint(action, _why_play(Knowledge(view), card))
    return Hint(action, _why_pass(view) if verb == "pass" else _why_make(view, action))


def review(
    hand: Hand, seat: int, score: Sequence[int] = (0, 0), game_points: int = GAME_POINTS
) -> list[Difference]:
    """List where the strong bot would have chosen otherwise. `score` is from before the hand."""
    again, differences = Hand(hand.deal, hand.stick_the_dealer), []
    for place, (actor, action) in enumerate(hand.actions):
        if actor == seat:
            view = view_of(again, seat, score, game_points)
            advised = hint(view)
            if not _is_as_good(view, action, advised.action):
                differences.append(Difference(place, action, advised))
        again.apply(actor, action)
    return differences


def _is_as_good(view: View, action: str, advised: str) -> bool:
    """Two cards of a suit are equals if no card between them is still against you."""
    if not action.startswith("play"):
        return action == advised
    known = Knowledge(view)
    low, high = sorted(known.bit_of[each.split()[1]] for each in (action, advised))
    against = known.unseen | known.turn().winning
    return SUIT_OF[low] == SUIT_OF[high] and not against & (high - low)


def _counted(number: int, thing: str) -> str:
    return f"{_NUMBERS[number]} {thing}{'' if number == 1 else 's'}"


def _holding(view: View, action: str) -> str:
    """`In hearts you would have three trumps with the right bower, and one side ace.`"""
    hand = bidding.offer_of(view, action).playing_hand
    trumps = _counted((hand & TRUMPS).bit_count(), "trump")
    bowers = _BOWERS[hand & (RIGHT_BOWER | LEFT_BOWER)]
    aces = _counted((hand & ACES).bit_count(), "side ace")
    suit = SUIT_NAMES[action.split()[1] if action.startswith("call") else view.upcard[1]]
    return f"In {suit} you would have {trumps}{bowers}, and {aces}."


def _why_make(view: View, action: str) -> str:
    holding = _holding(view, action)
    if action.endswith("alone"):
        return f"{holding} You have a good chance of all five tricks, which scores 4 alone."
    if "pass" not in view.legal:
        return f"{holding} The dealer has to name a suit, and this is your best."
    if bidding.cannot_lose(bidding.offer_of(view, action)):
        return f"{holding} Three tricks are certain."
    return f"{holding} Counting on some help from your partner, that does better than passing."


def _why_pass(view: View) -> str:
    makes = [action for action in view.legal if action != "pass"]
    best = max(makes, key=lambda action: strength(bidding.offer_of(view, action).playing_hand))
    if len(view.actions) in (0, 2):
        return f"{_holding(view, best)} That is too little to give the dealer another trump."
    if len(view.actions) >= SEATS:
        return f"{_holding(view, best)} No suit of yours is worth the risk of being euchred."
    return f"{_holding(view, best)} That is not worth the risk of being euchred."


def _why_discard(view: View, card: str) -> str:
    trump = view.upcard[1]
    bit = BIT_OF[trump][card]
    if not bit & TRUMPS and mask_of(view.hand, trump) & SUIT_OF[bit] == bit:
        return f"That leaves you no {SUIT_NAMES[suit_of(card, trump)]}, so you can trump them."
    return "It is the card least likely to take a trick."


def _why_play(known: Knowledge, name: str) -> str:
    turn, card = known.turn(), known.bit_of[name]
    suit = SUIT_NAMES[suit_of(name, known.progress.trump)]
    if turn.hand == card:
        return "It is your last card."
    if turn.legal == card:
        return f"You must follow suit, and it is your only card in {suit}."
    return _why_follow(turn, card, suit) if turn.led else _why_lead(turn, card, suit)


def _why_lead(turn: Turn, card: int, suit: str) -> str:
    if card & TRUMPS:
        if turn.is_top(card):
            return "No higher trump is out, so this wins the trick and keeps the lead."
        if turn.hand & ~TRUMPS and not turn.is_defending and turn.unseen & TRUMPS:
            return "Your side made trumps. Leading one draws theirs out, which guards your aces."
        return "A higher trump may be out. Leading this one brings it down."
    if turn.is_top(card):
        return f"It is the highest card left in {suit}, so it wins unless it is trumped."
    if turn.hand & SUIT_OF[card] == card and turn.hand & TRUMPS:
        return f"It is your last card in {suit}, so you can trump them afterwards."
    if turn.is_defending and turn.hand & TRUMPS:
        return "Leading a trump would help the makers, so lead a side suit."
    return "This lead gives the least away, and your partner may win it."


def _why_follow(turn: Turn, card: int, suit: str) -> str:
    if card & BEATEN_BY[turn.winning]:
        if turn.is_partner_winning:
            return "Your partner is ahead, but this card gives your side a better chance."
        if turn.is_last or not BEATEN_BY[card] & turn.unseen:
            return "It takes the trick for certain."
        if not card & turn.led:
            return "You cannot follow suit, so trump it."
        return "It puts you ahead, and it will take a better card to beat it."
    if turn.is_partner_winning:
        return "Your partner is winning the trick, so keep your better cards."
    if turn.legal & BEATEN_BY[turn.winning]:
        return "You could go ahead here, but your better cards are worth more later."
    if not card & turn.led and turn.hand & SUIT_OF[card] == card and turn.hand & TRUMPS & ~card:
        return f"You cannot win this trick. Losing your last card in {suit} lets you trump them."
    return "You cannot win this trick, so play the card that you need least."
