"""OpenSpiel's Euchre, as an outside judge of our rules and as an opponent for our bots.

It differs in two ways: its dealer discards before the maker says "alone", and may not discard the
card turned up.
"""

from typing import Any

import pyspiel

from uo.engines.euchre.cards import RANKS, SUITS
from uo.engines.euchre.hand import SEATS, TRICKS, Deal, Hand, Phase

EXPLORATION = 4.0

_CARDS = [rank + suit for rank in RANKS for suit in SUITS]
_PASS = len(_CARDS)
_FIRST_SUIT = _PASS + 1
_ALONE, _WITH_PARTNER = _FIRST_SUIT + len(SUITS), _FIRST_SUIT + len(SUITS) + 1


def ismcts_bot(simulations: int, seed: int) -> Any:
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    return pyspiel.ISMCTSBot(seed, evaluator, EXPLORATION, simulations, -1, most_visited)


class TwinHand:
    """One hand, kept in step in our engine and in theirs."""

    def __init__(self, deal: Deal, stick_the_dealer: bool = True) -> None:
        self.ours = Hand(deal, stick_the_dealer)
        game = pyspiel.load_game("euchre", {"stick_the_dealer": stick_the_dealer})
        self.theirs = game.new_initial_state()
        self.theirs.apply_action(deal.dealer)
        seats = [(deal.dealer + step) % SEATS for step in range(SEATS)]
        dealt = [deal.hands[seat][place] for place in range(TRICKS) for seat in seats]
        for card in (*dealt, deal.upcard):
            self.theirs.apply_action(_CARDS.index(card))
        self._undecided_maker: Any = None

    def legal_in_both(self) -> list[str]:
        return [each for each in self.ours.legal() if each != f"discard {self.ours.upcard}"]

    def legal_in_theirs(self) -> set[str]:
        """List their legal actions in our words."""
        actions = {self._in_our_words(each) for each in self.theirs.legal_actions()}
        return actions | {f"{each} alone" for each in actions if each.startswith(("order", "call"))}

    def apply(self, action: str) -> None:
        self.ours.apply(self.ours.turn, action)
        match action.split():
            case ["pass"]:
                self.theirs.apply_action(_PASS)
            case ["order" | "call", *_]:
                self.theirs.apply_action(_FIRST_SUIT + SUITS.index(self.ours.trump))
            case [_, card]:
                self.theirs.apply_action(_CARDS.index(card))
        if _ALONE in self.theirs.legal_actions():
            self._say_if_alone()

    def let_act(self, bot: Any) -> None:
        """Let one of their bots act. If it makes trumps, it is asked later about going alone."""
        if self.ours.phase in (Phase.ORDER, Phase.CALL):
            action = self._in_our_words(bot.step(self.theirs))
            self._undecided_maker = None if action == "pass" else bot
            self.apply(action)
        elif len(legal := self.legal_in_both()) == 1:
            self.apply(legal[0])
        else:
            self.apply(self._in_our_words(bot.step(self.theirs)))

    def _say_if_alone(self) -> None:
        if self._undecided_maker and self._undecided_maker.step(self.theirs) == _ALONE:
            earlier, self.ours = self.ours, Hand(self.ours.deal, self.ours.stick_the_dealer)
            for seat, action in earlier.actions:
                is_bid = action.startswith(("order", "call"))
                self.ours.apply(seat, f"{action} alone" if is_bid else action)
        self.theirs.apply_action(_ALONE if self.ours.is_alone else _WITH_PARTNER)

    def _in_our_words(self, number: int) -> str:
        if number < _PASS:
            return f"{self.ours.phase} {_CARDS[number]}"
        if number == _PASS:
            return "pass"
        suit = SUITS[number - _FIRST_SUIT]
        return "order" if suit == self.ours.upcard[1] else f"call {suit}"
