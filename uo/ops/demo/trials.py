"""Made-up time trials, played through the real steps with clocks that started a while ago."""

from datetime import timedelta
from random import Random

from uo import daily
from uo.models import User, db
from uo.ops.demo.players import Player
from uo.ops.demo.results import move_log
from uo.sealed import puzzles
from uo.sealed.trials import playing, runs

PLAYERS = 6
GIVING_UP = 0.08


def play(players: list[Player], dice: Random) -> None:
    """Give the first few players a run of five in each game. To be quick, they share puzzles."""
    for game in puzzles.games():
        if game.engine.state_of is None:
            continue
        slot = game.lineup[0]
        for _ in range(runs.LENGTH):
            made = puzzles.make(game, slot)
            for player in players[:PLAYERS]:
                seconds = game.par[slot] * player.pace * dice.uniform(0.8, 1.4)
                started_at = daily.now() - timedelta(seconds=seconds)
                user = db.session.get_one(User, player.id)
                trial = playing.start(user, game, slot, made, started_at)
                if dice.random() < GIVING_UP:
                    playing.give_up(trial)
                else:
                    moves = move_log(game, made, int(seconds * 1000), dice)
                    playing.finish(trial, {"answer": made.answer, "moves": moves})
