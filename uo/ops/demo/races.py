"""A made-up race that has just ended, played through the real steps."""

from datetime import timedelta
from random import Random

from uo import daily
from uo.models import User, db
from uo.ops.demo.players import Player
from uo.ops.demo.results import move_log
from uo.races import racing
from uo.races.rules import RaceRules
from uo.sealed import puzzles
from uo.tables import seating
from uo.tables.store import Caller

RACERS = 5


def play(players: list[Player], dice: Random) -> None:
    """Race the first few players in the first game that allows it."""
    game = next((each for each in puzzles.games() if each.engine.state_of), None)
    if game is None or len(players) < RaceRules.fewest_people:
        return
    rules, slot = RaceRules(game), game.lineup[0]
    callers = [Caller(user=db.session.get_one(User, player.id)) for player in players[:RACERS]]
    table, _ = seating.create(rules, {"slot": slot.key}, callers[0].user, invite=True)
    for caller in callers[1:]:
        seating.sit(rules, table.id, caller)
    made = puzzles.make(game, slot)
    racing.start(rules, table.id, callers[0], slot, made)
    for seat, (player, caller) in enumerate(zip(players, callers, strict=False)):
        seconds = game.par[slot] * player.pace * dice.uniform(0.8, 1.4)
        racing.racer_at(table, seat).entry.started_at = daily.now() - timedelta(seconds=seconds)
        moves = move_log(game, made, int(seconds * 1000), dice)
        racing.finish(rules, table.id, caller, {"answer": made.answer, "moves": moves})
