"""Euchre's options, and what a game of it does to Stats and ratings."""

from collections.abc import Mapping, Sequence
from typing import Any

from uo import daily
from uo.engines.euchre.bots import Level
from uo.engines.euchre.game import GAME_LENGTHS
from uo.engines.euchre.hand import SEATS, TRICKS, Phase, team_of
from uo.engines.euchre.view import GAME_POINTS
from uo.lib import tokens
from uo.lib.refusal import Refusal
from uo.models import Seat, Table
from uo.scoring.ratings.glicko import START, Rating
from uo.scoring.ratings.scoring import KNOWN_DEVIATION, PROVISIONAL_RESULTS
from uo.tables import results
from uo.tables.euchre.match import LEARNER, EuchreMatch
from uo.tables.rules import Match, Options, Rules, one_of

OWN_FIGURES = ("made", "euchred", "loners")
BOT_RATINGS = {Level.EASY: 1300, Level.REGULAR: 1500, Level.STRONG: 1600}

RATING_EXPLAINED = (
    f"Everyone starts at {START}. Win more often than your rating predicts, and it rises.",
    "You and your partner are rated as a team, by your average against the other side’s.",
    "Bots have fixed ratings: "
    + ", ".join(f"{level} {rating}" for level, rating in BOT_RATINGS.items())
    + f". A guest counts as {START}.",
    "Leaving a game is a loss, and so is letting one that you have played in stand for two days.",
    "If you take a hint, winning that game leaves your rating as it was. Losing still lowers it.",
    "The guided hand does not count.",
    f"Until you have played {PROVISIONAL_RESULTS} games, your rating is provisional, and moves "
    "quickly.",
)


def bots_rating(level: Level) -> Rating:
    return Rating(BOT_RATINGS[level], KNOWN_DEVIATION)


class EuchreRules(Rules):
    kind = "euchre"
    seats = SEATS
    has_bots = True

    def read_options(self, fields: Mapping[str, Any]) -> Options:
        return {
            "bots": one_of(fields, "bots", [level.value for level in Level], Level.REGULAR.value),
            "game_points": one_of(fields, "game_points", GAME_LENGTHS, GAME_POINTS),
            "stick_the_dealer": one_of(fields, "stick_the_dealer", (True, False), True),
            "guided": one_of(fields, "guided", (True, False), False),
        }

    def match(self, table: Table) -> EuchreMatch:
        return EuchreMatch(table)

    def rematch_options(self, table: Table) -> Options:
        return table.options | {"guided": False}

    def on_start(self, table: Table) -> None:
        if table.options["guided"] and [seat.number for seat in table.seats] != [LEARNER]:
            raise Refusal("The guided hand is for one person, in the first seat.")

    def result(self, table: Table, match: Match, seat: Seat) -> dict[str, Any] | None:
        assert isinstance(match, EuchreMatch)
        if match.is_guided:
            return None
        team = team_of(seat.number)
        is_won = match.winning_team == team
        named = [h for h in match.game.hands if h.phase is Phase.OVER and h.maker == seat.number]
        return {
            "d": daily.day_of(table.ended_at or daily.now()).isoformat(),
            "place": 1 if is_won else 2,
            "seats": SEATS,
            "w": is_won,
            "made": sum(hand.points[team] > 0 for hand in named),
            "euchred": sum(hand.points[team] == 0 for hand in named),
            "loners": sum(hand.is_alone and hand.tricks_of(team) == TRICKS for hand in named),
            "bots": match.level.value,
            "hinted": seat.is_hinted,
            # A result travels in files, so it must not carry the table's link.
            "id": tokens.hashed(table.id)[:16],
        }

    def on_result(self, table: Table, match: Match, seats: Sequence[Seat]) -> None:
        assert isinstance(match, EuchreMatch)
        if not any(seat.user_id for seat in seats):
            return
        held = results.hold_ratings((s.user_id for s in table.seats if s.user_id), self.kind)
        ratings = [bots_rating(match.level)] * SEATS
        for seat in table.seats:
            ratings[seat.number] = held[seat.user_id] if seat.user_id else Rating()
        for seat in seats:
            if seat.user_id and (result := self.result(table, match, seat)):
                rating, team = ratings[seat.number], team_of(seat.number)
                if not (result["w"] and seat.is_hinted):
                    sides = ratings[team::2], ratings[1 - team :: 2]
                    rating = results.after_team_game(rating, *sides, is_won=result["w"])
                results.add(seat.user_id, self.kind, result, rating)


EUCHRE = EuchreRules()
