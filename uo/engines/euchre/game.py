"""A game: hand after hand, until a team has enough points."""

from collections.abc import Sequence

from uo.engines.euchre.hand import SEATS, Deal, Hand, IllegalAction, Phase
from uo.engines.euchre.view import GAME_POINTS, View, view_of

GAME_LENGTHS = (5, 7, GAME_POINTS)


class EuchreGame:
    """It draws nothing at random: whoever runs it supplies each shuffled deck."""

    def __init__(
        self, first_dealer: int, game_points: int = GAME_POINTS, stick_the_dealer: bool = True
    ) -> None:
        self.first_dealer = first_dealer
        self.game_points = game_points
        self.stick_the_dealer = stick_the_dealer
        self.hands: list[Hand] = []

    @property
    def score(self) -> tuple[int, int]:
        return self.score_before(len(self.hands))

    def score_before(self, hand_number: int) -> tuple[int, int]:
        points = [hand.points for hand in self.hands[:hand_number]]
        return sum(first for first, _ in points), sum(second for _, second in points)

    @property
    def winning_team(self) -> int | None:
        return next((t for t, points in enumerate(self.score) if points >= self.game_points), None)

    @property
    def needs_deal(self) -> bool:
        is_between_hands = not self.hands or self.hands[-1].phase is Phase.OVER
        return is_between_hands and self.winning_team is None

    def deal(self, deck: Sequence[str]) -> None:
        if not self.needs_deal:
            raise IllegalAction("It is not time to deal.")
        dealer = (self.first_dealer + len(self.hands)) % SEATS
        self.hands.append(Hand(Deal.from_deck(deck, dealer), self.stick_the_dealer))

    def apply(self, seat: int, action: str) -> None:
        self.hands[-1].apply(seat, action)

    def view(self, seat: int) -> View:
        return view_of(self.hands[-1], seat, self.score, self.game_points)
