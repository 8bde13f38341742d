"""A table's log as a game of Euchre. A deal is logged as `deal`, the dealer and the 24 cards."""

import secrets
from datetime import datetime
from functools import lru_cache
from typing import Any

from uo import daily
from uo.engines.euchre import advice, bots
from uo.engines.euchre.cards import DECK
from uo.engines.euchre.game import EuchreGame
from uo.engines.euchre.hand import SEATS, Deal, Hand, IllegalAction, Phase
from uo.engines.euchre.view import view_of
from uo.lib.refusal import Conflict, Unknown, WrongAnswer
from uo.models import Table
from uo.tables.rules import Match

LEARNER = 0
"""The seat of whoever is at a guided table."""

Moves = tuple[tuple[int, str], ...]


class EuchreMatch(Match):
    def __init__(self, table: Table) -> None:
        options = table.options
        self.level = bots.Level(options["bots"])
        self.is_guided: bool = options["guided"]
        self.hinted = {seat.number for seat in table.seats if seat.is_hinted}
        self.game = EuchreGame(0, options["game_points"], options["stick_the_dealer"])
        hands = _by_hand(table.log)
        for place, (deal, moves) in enumerate(hands, 1):
            replay = _replay if place == len(hands) else _replay_finished
            self.game.hands.append(replay(deal, moves, self.game.stick_the_dealer))
        if hands:
            self.game.first_dealer = self.game.hands[0].dealer

    @property
    def winning_team(self) -> int | None:
        if self.is_guided and any(score := self.game.score):
            return score.index(max(score))
        return self.game.winning_team

    @property
    def is_over(self) -> bool:
        return self.winning_team is not None

    @property
    def turn(self) -> int | None:
        hands = self.game.hands
        return hands[-1].turn if hands and hands[-1].phase is not Phase.OVER else None

    @property
    def due_at(self) -> datetime | None:
        return daily.now() if self.game.needs_deal else None

    def server_action(self) -> str | None:
        if not self.game.needs_deal:
            return None
        if self.game.hands:
            dealer, deck = (self.game.hands[-1].dealer + 1) % SEATS, _shuffled()
        elif self.is_guided:
            dealer, deck = _lesson()
        else:
            dealer, deck = secrets.randbelow(SEATS), _shuffled()
        return f"deal {dealer} {' '.join(deck)}"

    def bot_action(self) -> str:
        return bots.choose(self.game.view(self.game.hands[-1].turn), self.level)

    def apply(self, seat: int | None, action: str) -> None:
        if seat is None:
            _, dealer, *deck = action.split()
            if not self.game.hands:
                self.game.first_dealer = int(dealer)
            self.game.deal(deck)
            return
        if not self.game.hands:
            raise Conflict("The cards have not been dealt yet.")
        try:
            self.game.apply(seat, action)
        except IllegalAction as objection:
            raise WrongAnswer(str(objection)) from None

    def view(self, seat: int | None) -> dict[str, Any]:
        hands = self.game.hands
        if not hands:
            return {"hand": [], "legal": []}
        own = None if seat is None else self.game.view(seat)
        finished = len(hands) - (hands[-1].phase is not Phase.OVER)
        return self._in_the_open(len(hands)) | {
            "turn": self.turn,
            "phase": hands[-1].phase,
            "hand": own.hand if own else [],
            "legal": own.legal if own else [],
            "actions": own.actions if own else _without_discard(hands[-1]),
            "trick": hands[-1].trick,
            "score": self.game.score,
            "winner": self.winning_team,
            "last_hand": self.finished_hand(finished, seat) if finished else None,
            "hinted": seat in self.hinted,
        }

    def _in_the_open(self, number: int) -> dict[str, Any]:
        hand = self.game.hands[number - 1]
        tricks = zip(hand.tricks, hand.winners, strict=True)
        return {
            "hand_number": number,
            "dealer": hand.dealer,
            "upcard": hand.upcard,
            "trump": hand.trump or None,
            "maker": hand.maker,
            "alone": None if hand.maker is None else hand.is_alone,
            "sitting_out": hand.sitting_out,
            "tricks": [{"cards": cards, "winner": winner} for cards, winner in tricks],
        }

    def finished_hand(self, number: int, seat: int | None) -> dict[str, Any]:
        hands = self.game.hands
        if not 1 <= number <= len(hands) or hands[number - 1].phase is not Phase.OVER:
            raise Unknown(f"Hand {number} has not been played out.")
        hand = hands[number - 1]
        shown = self._in_the_open(number)
        shown |= {"points": hand.points, "score": self.game.score_before(number)}
        if seat is None:
            return shown | {"actions": _without_discard(hand)}
        return shown | {"actions": hand.actions, "hands": hand.deal.hands}

    def review(self, number: int, seat: int) -> dict[str, Any]:
        shown, game = self.finished_hand(number, seat), self.game
        score = game.score_before(number - 1)
        found = advice.review(game.hands[number - 1], seat, score, game.game_points)
        differences = [{"place": d.place, "taken": d.taken} | d.hint._asdict() for d in found]
        return shown | {"differences": differences}

    def hint(self, seat: int) -> advice.Hint:
        if self.turn != seat:
            raise Conflict("It is not your turn.")
        return advice.hint(self.game.view(seat))


def _by_hand(log: list[Any]) -> list[tuple[str, Moves]]:
    deals = [place for place, (seat, _) in enumerate(log) if seat is None]
    return [
        (log[start][1], tuple(map(tuple, log[start + 1 : end])))
        for start, end in zip(deals, [*deals[1:], len(log)], strict=False)
    ]


def _replay(deal: str, moves: Moves, stick_the_dealer: bool) -> Hand:
    _, dealer, *deck = deal.split()
    hand = Hand(Deal.from_deck(deck, int(dealer)), stick_the_dealer)
    for seat, action in moves:
        hand.apply(seat, action)
    return hand


# A finished hand never changes, so a view late in a game need cost no more than an early one.
_replay_finished = lru_cache(maxsize=2048)(_replay)


def _without_discard(hand: Hand) -> list[tuple[int, str]]:
    return [(seat, "discard" if it.startswith("discard") else it) for seat, it in hand.actions]


def _shuffled() -> list[str]:
    return secrets.SystemRandom().sample(DECK, len(DECK))


def _lesson() -> tuple[int, list[str]]:
    """Shuffle until the learner, who speaks first, has a hand to order with."""
    dealer = (LEARNER - 1) % SEATS
    while True:
        deck = _shuffled()
        if bots.choose(view_of(Hand(Deal.from_deck(deck, dealer)), LEARNER)) == "order":
            return dealer, deck
