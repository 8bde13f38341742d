"""The strong bot's play: guess the unseen cards many times, and solve each guess."""

from uo.engines.euchre.bots import rules_of_thumb
from uo.engines.euchre.bots.knowledge import Knowledge
from uo.engines.euchre.bots.masks import BEATEN_BY, SUIT_OF, each_of
from uo.engines.euchre.bots.sampling import Sampler
from uo.engines.euchre.bots.search import Search, distinct
from uo.engines.euchre.hand import TRICKS, TRICKS_TO_MAKE, makers_points, team_of
from uo.engines.stream import Stream

MOST_GUESSES = 48
MOST_POSITIONS = 14_000
"""Thinking is capped by a count and never by time, so a view always gets the same answer."""

HABIT = 40
"""A card displaces the rule of thumb's only if it gains a point in this many guesses. Face up,
putting off a choice never costs anything, so the search sees ties where a player would not."""


def play(known: Knowledge, choices: int, stream: Stream) -> int:
    turn = known.turn()
    usual = rules_of_thumb.play(turn, choices)
    cards = distinct(choices, turn.hand | turn.unseen | turn.winning)
    if len(cards) == 1:
        return cards[0]
    points, guesses = _points_over_guesses(known, cards, stream)
    # Of cards that are equal in play, `cards` holds only the lowest.
    equal = max(card for card in cards if card <= usual and SUIT_OF[card] == SUIT_OF[usual])
    best = max(each_of(sum(cards)), key=points.__getitem__)
    return best if (points[best] - points[equal]) * HABIT > guesses else usual


def _points_over_guesses(
    known: Knowledge, cards: list[int], stream: Stream
) -> tuple[dict[int, int], int]:
    sampler = Sampler(known, stream)
    sign = 1 if team_of(known.view.seat) == team_of(known.maker) else -1
    points = dict.fromkeys(cards, 0)
    guesses = positions = 0
    trial = _Trial(known)
    while guesses < MOST_GUESSES and positions < MOST_POSITIONS:
        search = Search(sampler.guess(), known.maker, known.progress.sitting_out)
        for card in cards:
            points[card] += sign * trial.makers_points(search, card)
        guesses += 1
        positions += search.positions
    return points, guesses


class _Trial:
    """The trick as it stands, for trying each card in each guess."""

    def __init__(self, known: Knowledge) -> None:
        progress = known.progress
        self.seat = known.view.seat
        self.turn = known.turn()
        self.is_alone = progress.is_alone
        self.taken = progress.tricks_of(team_of(known.maker))
        self.could_take = self.taken + known.cards_left(self.seat)
        self.leader = progress.trick[0].seat if progress.trick else self.seat
        self.winner = progress.winner_of(progress.trick).seat if progress.trick else self.seat

    def makers_points(self, search: Search, card: int) -> int:
        turn, left = self.turn, sum(search.hands) ^ card
        takes_over = not turn.led or card & BEATEN_BY[turn.winning]
        best, winner = (card, self.seat) if takes_over else (turn.winning, self.winner)
        led, reached = turn.led or SUIT_OF[card], 0
        for goal in (TRICKS_TO_MAKE, TRICKS):
            wanted = goal - self.taken
            if goal > self.could_take or not search.after(
                left, self.seat, wanted, self.leader, led, best, winner
            ):
                break
            reached = goal
        return makers_points(reached, self.is_alone)
