"""A league's rounds: one that is over, and one that its owner has yet to play."""

from datetime import timedelta
from random import Random

from uo import daily
from uo.engines.interface import Made
from uo.leagues.rounds import playing, setting
from uo.models import League, Round, Timing, User, db
from uo.ops.demo import results
from uo.puzzles.drawing import Kind
from uo.sealed import judging, puzzles

PUZZLES = 2
LENGTH = timedelta(days=3)


def play_two(league: League, owner: User, mates: list[User], dice: Random) -> None:
    games = [game for game in puzzles.games() if game.engine.state_of]
    picks = [Kind(game, game.lineup[0]) for game in games[:PUZZLES]]
    if not picks:
        return
    plan = setting.Plan(picks, daily.now() - LENGTH, daily.now() + LENGTH)
    for players in ([owner, *mates], mates[::2]):
        round_ = setting.create(league, plan)
        for player in players:
            for number, pick in enumerate(picks, 1):
                _solve(league, round_, number, pick, player, dice)
        playing.close_if_all_done(league, round_)


def _solve(
    league: League, round_: Round, number: int, pick: Kind, player: User, dice: Random
) -> None:
    entry = playing.start(league, round_, number, player)
    assert entry.own_clues is not None
    assert entry.own_answer is not None
    milliseconds = round(1000 * pick.game.par[pick.slot] * dice.lognormvariate(0, 0.3))
    moves = results.move_log(pick.game, Made(entry.own_clues, entry.own_answer), milliseconds, dice)
    judging.stop_clock(entry, judging.Solve(milliseconds, Timing.VERIFIED, moves))
    db.session.commit()
