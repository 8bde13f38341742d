"""Adding results up into totals, which is the same for one new result and for a rebuild.

The order is fixed: day by day, first each result as it arrived, and then the dailies that waited
for their fields. A result keeps the rating inputs that it was first given, so a rebuild agrees.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from itertools import groupby

from uo.declaration import Game
from uo.engines.interface import Slot
from uo.models import Result, Timing
from uo.puzzles import specials
from uo.puzzles.sources import PuzzleName, source_of
from uo.scoring import definitions
from uo.scoring.ratings import fields, scoring
from uo.scoring.summaries import sort_keys
from uo.scoring.summaries.player_totals import PlayerTotals


class TotalsBuilder:
    """Some players' totals in one game, and the changes to fields that go with them."""

    def __init__(self, game: Game, all_totals: dict[int, PlayerTotals] | None = None) -> None:
        self.game = game
        self.all_totals = defaultdict(PlayerTotals, all_totals or {})
        self.entries = fields.Entries()

    def set_rating_inputs(self, result: Result) -> None:
        """Give a result the rating inputs that it lacks, and any place in its daily's field."""
        if result.timing is Timing.CARRIED:
            return
        if result.par is None:
            result.par = self._par(result)
            result.rating_before = round(self.all_totals[result.user_id].rating)
        is_rated = scoring.is_rated(self.game, result)
        if result.daily_id and self.game.judged_by == "time":
            seconds = fields.tallied_as(scoring.rated_seconds(result, result.par))
            sort_key = sort_keys.of_solve(self.game, result)
            self.entries.move(result, seconds if is_rated else None, sort_key)
        elif is_rated and result.score is None:
            result.opponent, result.score = self._score_alone(result, result.par)

    def enter(self, result: Result) -> None:
        """Add a result that has its inputs. It is rated now, unless it must wait for its field."""
        totals = self.all_totals[result.user_id]
        totals.count(self.game, result)
        if result.field_seconds is not None:
            totals.unsettled = result.day
        elif scoring.is_rated(self.game, result):
            totals.rate(result)

    def _par(self, result: Result) -> int:
        if definitions.is_special(result):
            return specials.par(self.game, specials.with_code(self.game, result.code))
        return fields.par_on(self.game, result.slot, result.day)

    def _score_alone(self, result: Result, par: int) -> tuple[int, float]:
        if self.game.judged_by == "accuracy":
            name = PuzzleName(Slot.from_key(result.slot), result.code, result.engine)
            return source_of(self.game, name.slot).rating(name), float(scoring.is_clean(result))
        seconds = scoring.rated_seconds(result, par)
        return scoring.PAR_RATING, scoring.score_against_par(seconds, par)

    def settle(self, results: Iterable[Result]) -> None:
        """Rate those of these results that are in a field. Their days must be over."""
        field_of = cache(fields.Field)
        for result in results:
            if result.field_seconds is None:
                continue
            if result.score is None:
                assert result.par is not None
                assert result.rating_before is not None
                field = field_of(result.daily_id)
                result.opponent = field.rating_of_rivals(result.rating_before)
                result.score = field.share_beaten(
                    result.field_seconds, result.par, result.field_sort_key
                )
            totals = self.all_totals[result.user_id]
            totals.rate(result)
            totals.unsettled = None
            totals.reached = result.day.toordinal() + 1

    def replay(self, results: Iterable[Result], today: date) -> Iterator[list[Result]]:
        """Add whole histories, given by day and then by id. Yield each day's results when done."""
        for day, group in groupby(results, key=lambda result: result.day):
            of_the_day = list(group)
            for result in of_the_day:
                self.set_rating_inputs(result)
                self.enter(result)
            self.entries.write()
            if day < today:
                self.settle(of_the_day)
            yield of_the_day
