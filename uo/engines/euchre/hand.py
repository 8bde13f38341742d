"""The rules of one hand, from the deal to its points. Seats are 0 to 3, clockwise."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from uo.engines.euchre.cards import SUIT_NAMES, SUITS, name_of, power, suit_of

SEATS = 4
TRICKS = 5
TRICKS_TO_MAKE = 3


class IllegalAction(ValueError):
    """The message is written for the player who tried it."""


class Phase(StrEnum):
    ORDER = "order"
    CALL = "call"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Deal(NamedTuple):
    dealer: int
    hands: tuple[tuple[str, ...], ...]
    upcard: str

    @classmethod
    def from_deck(cls, deck: Sequence[str], dealer: int) -> "Deal":
        hands = tuple(tuple(deck[seat * TRICKS : (seat + 1) * TRICKS]) for seat in range(SEATS))
        return cls(dealer, hands, deck[SEATS * TRICKS])


class Play(NamedTuple):
    seat: int
    card: str


def team_of(seat: int) -> int:
    return seat % 2


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def makers_points(tricks: int, is_alone: bool) -> int:
    """Return what the makers score, or less than nothing for what the defenders do."""
    if tricks < TRICKS_TO_MAKE:
        return -2
    if tricks < TRICKS:
        return 1
    return 4 if is_alone else 2


class Progress:
    """How far a hand has got, as every seat can tell from the actions alone."""

    def __init__(self, dealer: int, upcard: str) -> None:
        self.dealer = dealer
        self.upcard = upcard
        self.phase = Phase.ORDER
        self.turn = (dealer + 1) % SEATS
        self.trump = ""
        self.maker: int | None = None
        self.is_alone = False
        self.trick: list[Play] = []
        self.tricks: list[list[Play]] = []
        """Those that are complete."""

        self.winners: list[int] = []

    @property
    def sitting_out(self) -> int | None:
        return partner_of(self.maker) if self.is_alone and self.maker is not None else None

    @property
    def points(self) -> tuple[int, int]:
        """What each team has scored, which is nothing until the last trick is over."""
        if self.maker is None or self.phase is not Phase.OVER:
            return 0, 0
        scored = makers_points(self.tricks_of(team_of(self.maker)), self.is_alone)
        to_first_team = scored if team_of(self.maker) == 0 else -scored
        return max(to_first_team, 0), max(-to_first_team, 0)

    def tricks_of(self, team: int) -> int:
        return sum(team_of(winner) == team for winner in self.winners)

    def seat_after(self, seat: int) -> int:
        following = (seat + 1) % SEATS
        return self.seat_after(following) if following == self.sitting_out else following

    def winner_of(self, trick: Sequence[Play]) -> Play:
        led = suit_of(trick[0].card, self.trump)
        return max(trick, key=lambda play: power(play.card, led, self.trump))

    def playable(self, cards: Sequence[str]) -> list[str]:
        """Follow suit if you can."""
        led = suit_of(self.trick[0].card, self.trump) if self.trick else None
        return [card for card in cards if suit_of(card, self.trump) == led] or list(cards)

    def advance(self, action: str) -> None:
        """Take the action of the seat whose turn it is, on trust."""
        match action.split():
            case ["pass"]:
                self._pass()
            case ["order", *alone]:
                self._make(self.upcard[1], bool(alone))
                self.phase, self.turn = Phase.DISCARD, self.dealer
            case ["call", suit, *alone]:
                self._make(suit, bool(alone))
                self._begin_play()
            case ["discard", *_]:
                self._begin_play()
            case ["play", card]:
                self._play(card)

    def _pass(self) -> None:
        if self.turn == self.dealer:
            self.phase = Phase.CALL if self.phase is Phase.ORDER else Phase.OVER
        self.turn = self.seat_after(self.turn)

    def _make(self, trump: str, is_alone: bool) -> None:
        self.trump, self.maker, self.is_alone = trump, self.turn, is_alone

    def _begin_play(self) -> None:
        self.phase, self.turn = Phase.PLAY, self.seat_after(self.dealer)

    def _play(self, card: str) -> None:
        self.trick.append(Play(self.turn, card))
        self.turn = self.seat_after(self.turn)
        if self.turn != self.trick[0].seat:
            return
        self.turn = self.winner_of(self.trick).seat
        self.winners.append(self.turn)
        self.tricks.append(self.trick)
        self.trick = []
        if len(self.tricks) == TRICKS:
            self.phase = Phase.OVER

    def legal_with(self, cards: Sequence[str], stick_the_dealer: bool) -> list[str]:
        """List the actions open to the seat whose turn it is, if it holds these cards."""
        match self.phase:
            case Phase.ORDER:
                return ["pass", "order", "order alone"]
            case Phase.CALL:
                suits = (suit for suit in SUITS if suit != self.upcard[1])
                calls = [f"call {suit}{alone}" for suit in suits for alone in ("", " alone")]
                is_stuck = stick_the_dealer and self.turn == self.dealer
                return calls if is_stuck else ["pass", *calls]
            case Phase.DISCARD:
                return [f"discard {card}" for card in cards]
            case Phase.PLAY:
                return [f"play {card}" for card in self.playable(cards)]
            case Phase.OVER:
                return []


class Hand(Progress):
    """A hand as the server knows it, with everyone's cards."""

    def __init__(self, deal: Deal, stick_the_dealer: bool = True) -> None:
        super().__init__(deal.dealer, deal.upcard)
        self.deal = deal
        self.stick_the_dealer = stick_the_dealer
        self.cards = [list(hand) for hand in deal.hands]
        self.actions: list[tuple[int, str]] = []

    def legal(self) -> list[str]:
        return self.legal_with(self.cards[self.turn], self.stick_the_dealer)

    def apply(self, seat: int, action: str) -> None:
        """Take a seat's action, or raise `IllegalAction` and change nothing."""
        if seat != self.turn or action not in self.legal():
            raise IllegalAction(self._objection(seat, action))
        verb, _, card = action.partition(" ")
        if verb == "order":
            self.cards[self.dealer].append(self.upcard)
        elif verb in ("discard", "play"):
            self.cards[seat].remove(card)
        self.actions.append((seat, action))
        self.advance(action)

    def _objection(self, seat: int, action: str) -> str:
        if self.phase is Phase.OVER:
            return "This hand is over."
        if seat != self.turn:
            return "It is not your turn."
        verb, _, rest = action.partition(" ")
        if verb == self.phase and verb in ("discard", "play"):
            if rest not in self.cards[seat]:
                return "That card is not in your hand."
            led = SUIT_NAMES[suit_of(self.trick[0].card, self.trump)]
            return f"You must follow suit: {led} were led, and the {name_of(rest)} is not one."
        if self.phase is Phase.CALL and action == "pass":
            return "Everyone else has passed, so the dealer must name a suit."
        if self.phase is Phase.CALL and verb == "call" and rest[:1] == self.upcard[1]:
            return f"The {name_of(self.upcard)} was turned down, so name another suit."
        return f"That cannot be done now. You can: {', '.join(self.legal())}."
