"""How well the Euchre bots play. Each deal is played from both sides, so its luck cancels."""

import math
import statistics
import time
from collections.abc import Iterable

from uo.bench.timing import Times
from uo.engines.euchre import bots
from uo.engines.euchre.bots import Level
from uo.engines.euchre.cards import DECK
from uo.engines.euchre.hand import SEATS, Deal, Hand, Phase, team_of
from uo.engines.euchre.view import View, view_of
from uo.engines.stream import Stream

_Z_95 = 1.96


def deal_numbered(number: int) -> Deal:
    return Deal.from_deck(Stream(f"euchre|bench|{number}").shuffle(list(DECK)), number % SEATS)


class Match:
    """One of our levels against another, or against ISMCTS with so many simulations."""

    def __init__(self, level: Level, opponent: Level | int) -> None:
        self.level = level
        self.opponent = opponent
        self.margins: list[float] = []
        """For each deal, our points less theirs, as the mean of its two hands."""

        self._milliseconds: list[float] = []

    def play(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            points = [self._hand(number, team).points for team in (0, 1)]
            self.margins.append(statistics.fmean(points[t][t] - points[t][1 - t] for t in (0, 1)))

    @property
    def margin(self) -> str:
        """The mean in points a hand, with its 95% interval."""
        error = statistics.stdev(self.margins) / math.sqrt(len(self.margins))
        return f"{statistics.fmean(self.margins):+.3f} ± {_Z_95 * error:.3f}"

    @property
    def decision_times(self) -> Times:
        """Of the decisions that offered a choice."""
        return Times.of(self._milliseconds)

    def _hand(self, number: int, team: int) -> Hand:
        if not isinstance(self.opponent, Level):
            return self._hand_against_ismcts(number, team, self.opponent)
        hand = Hand(deal_numbered(number))
        while hand.phase is not Phase.OVER:
            view, is_ours = view_of(hand, hand.turn), team_of(hand.turn) == team
            action = self._choose(view) if is_ours else bots.choose(view, self.opponent)
            hand.apply(hand.turn, action)
        return hand

    def _hand_against_ismcts(self, number: int, team: int, simulations: int) -> Hand:
        from uo.bench import open_spiel  # only this match needs it installed

        twin = open_spiel.TwinHand(deal_numbered(number))
        rival = open_spiel.ismcts_bot(simulations, seed=2 * number + team)
        while twin.ours.phase is not Phase.OVER:
            if team_of(twin.ours.turn) == team:
                view = view_of(twin.ours, twin.ours.turn)
                twin.apply(self._choose(view._replace(legal=tuple(twin.legal_in_both()))))
            else:
                twin.let_act(rival)
        return twin.ours

    def _choose(self, view: View) -> str:
        start = time.process_time()
        action = bots.choose(view, self.level)
        if len(view.legal) > 1:
            self._milliseconds.append((time.process_time() - start) * 1000)
        return action
