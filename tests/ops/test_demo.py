import re

from sqlalchemy import select

from tests.support.commands import failure_of, run, success_of
from tests.support.databases import count, rows
from tests.support.players import submit
from uo.catalog import GAMES
from uo.engines.interface import Slot
from uo.models import MoveLog, Result, Timing, User, db
from uo.puzzles import answers, schedule
from uo.puzzles.sources import PuzzleName

SMALL = ("demo", "--players=4", "--days=2")


def sign_in(client, name, password):
    return submit(client, "/accounts/login/", username=name, password=password).status_code


def test_the_printed_account_opens_a_site_with_results_in_every_game(app, guest):
    name, password = re.findall(r": +(\S+)$", success_of(run(app, *SMALL)).stdout, re.MULTILINE)

    own, other, *_ = rows(app, User)
    assert own.is_staff
    assert sign_in(guest, other.name, password) == 400
    assert sign_in(guest, name, password) == 302
    assert {result.game for result in rows(app, Result)} == set(GAMES)
    assert [result.timing for result in rows(app, Result)].count(Timing.HELD) == 1
    assert other.name in guest.get("/leagues/1/").text
    assert "Results" in guest.get("/games/hashi/races/").text
    assert "best single" in guest.get("/games/hashi/trials/").text
    assert "after 24 games" in guest.get("/games/euchre/stats/").text
    assert "Solved" in guest.get("/dailies/").text
    # In two days, a made-up player may not have played at all.
    solvers = {result.user_id for result in rows(app, Result) if result.timing is Timing.VERIFIED}
    names = [user.name for user in rows(app, User) if user.id in solvers - {own.id}]
    leaderboards = "".join(guest.get(f"/games/{s}/boards/?board=solved").text for s in GAMES)
    assert names
    assert [each for each in names if each not in leaderboards] == []


def test_every_made_up_log_replays_to_a_right_answer_in_its_results_time(app):
    success_of(run(app, *SMALL))

    with app.app_context():
        logged = db.session.execute(select(Result, MoveLog.moves).join(MoveLog)).all()
        for result, moves in logged:
            game = GAMES[result.game]
            name = PuzzleName(Slot.from_key(result.slot), result.code, result.engine)
            puzzle = schedule.puzzle_named(game, name)
            state = answers._replay(game.engine, puzzle, moves)
            assert game.engine.check(puzzle, game.engine.answer_of(puzzle, state)) is None
            assert moves[-1][0] // 1000 == result.seconds
    assert {result.game for result, _ in logged} == {s for s, g in GAMES.items() if g.has_daily}


def test_a_site_with_a_player_is_refused_and_left_alone(app, ada):
    assert "already has players" in failure_of(run(app, *SMALL))
    assert (count(app, User), count(app, Result)) == (1, 0)
