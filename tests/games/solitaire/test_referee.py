"""What the referee makes of a posted game."""

import pytest

from tests.games.solitaire.play import SOLITAIRE, WINS, state_of
from uo import daily
from uo.models import User, db
from uo.scoring import summaries

ORDER, ANSWER = WINS["klondike-1"]["order"], WINS["klondike-1"]["answer"]
LOG = [[120_000, index, number] for index, number in enumerate(state_of(ANSWER))]


def post(player, **fields):
    body = {**ORDER, "answer": ANSWER, "seconds": 120, "moves": LOG, **fields}
    return player.post_result(body, "solitaire")


def test_a_win_is_timed_by_a_log_that_grows_and_takes_moves_back(ada):
    false_start = [[1000, 0, 1], [2000, 1, 1], [3000, 1, 0], [4000, 0, 0]]
    reply = post(ada, moves=false_start + LOG).json
    assert (reply["outcome"], reply["timing"], reply["daily"]) == ("solved", "verified", False)


@pytest.mark.parametrize("log", [LOG[1:], LOG[:-1], [[120_000, 2**31 - 1, 1]]])
def test_a_log_with_a_hole_in_it_gives_no_time(ada, log):
    assert post(ada, moves=log).json["timing"] == "untimed"


def test_an_illegal_move_is_refused_by_its_number(ada):
    reply = post(ada, answer=[*ANSWER[:11], [0, 10, 1], *ANSWER[11:]])
    assert reply.status_code == 422
    assert "move 12: cannot-lift" in reply.json["error"]
    assert post(ada).json["first"]


@pytest.mark.parametrize("outcome", ["lost", "gave-up"])
def test_a_loss_stands_against_a_later_win(ada, outcome):
    assert post(ada, outcome=outcome, answer=None, moves=None).json["first"]
    again = post(ada).json
    assert (again["first"], again["outcome"]) == (False, outcome)


def test_a_game_with_no_dead_end_cannot_be_lost(ada):
    loss = {"size": 7, "difficulty": None, "code": "9UK4TM", "engine": 1, "seconds": 30}
    reply = ada.post_result(loss | {"outcome": "lost"}, "hashi")
    assert reply.status_code == 400
    assert "Hashi cannot be lost" in reply.json["error"]


def test_it_is_on_the_hub_and_has_no_daily(guest):
    assert "/games/solitaire/" in guest.get("/").text
    assert "/games/solitaire/" not in guest.get("/dailies/").text
    for path in ("api/daily/", "api/archive/", "archive/"):
        assert guest.get(f"/games/solitaire/{path}").status_code == 404


def test_a_streak_is_a_run_of_wins_that_a_loss_ends(app, ada):
    def streaks():
        with app.app_context():
            totals = summaries.totals_by_game(db.session.get_one(User, ada.id))["solitaire"]
            return totals.streak_on(SOLITAIRE, daily.today()), totals.best_streak

    for variant in ("freecell", "spider-1"):
        post(ada, **WINS[variant]["order"], answer=WINS[variant]["answer"], moves=None)
    assert streaks() == (2, 2)
    post(ada, outcome="lost")
    assert streaks() == (0, 2)
