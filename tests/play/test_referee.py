"""Posting a result: what is accepted, what it counts for, and what is refused."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from tests.support.databases import count, rows
from tests.support.players import Player, solve_of, todays_name
from uo import daily
from uo.catalog import GAMES
from uo.lib.refusal import NotSignedIn
from uo.models import Result, User, db
from uo.play import referee
from uo.play.submissions import read_submission
from uo.privacy import personal_data

SOLVE = "/games/hashi/api/solve/"
ENDLESS = {"size": 7, "difficulty": None, "code": "9UK4TM", "engine": 1}


@pytest.fixture
def right(app, guest):
    """The post of a right answer to today's Hashi."""
    return solve_of(app, "hashi", todays_name(guest))


def test_a_daily_solve_starts_a_streak_and_joins_the_board(ada, guest):
    reply = ada.solve(seconds=95)

    assert reply.items() >= {"ok": True, "daily": True, "streak": 1, "rank": 1}.items()
    board = guest.get("/games/hashi/boards/").text
    assert "Ada" in board
    assert "1:35" in board


def test_a_streak_grows_by_the_day_and_ends_at_a_gap(ada, clock):
    streaks = []
    for days_later in (0, 1, 1, 2):
        clock.shift(days_later * daily.ONE_DAY)
        streaks.append(ada.solve()["streak"])
    assert streaks == [1, 2, 3, 1]


def test_a_solve_after_midnight_is_kept_but_off_the_board(app, ada, guest, clock, right):
    clock.move_to(datetime(2026, 12, 26, 6, 3, tzinfo=UTC))

    reply = ada.post_result(right).json

    assert reply.items() >= {"ok": True, "daily": False, "streak": 0}.items()
    assert count(app, Result) == 1
    assert "Ada" not in guest.get("/games/hashi/boards/?day=2026-12-25").text
    assert "Ada" not in guest.get("/games/hashi/boards/").text
    assert ada.solve()["daily"]


def test_an_endless_solve_is_kept_with_no_streak(app, ada):
    assert ada.solve(name=ENDLESS).items() >= {"daily": False, "streak": 0}.items()
    assert count(app, Result) == 1


def test_the_first_result_stands(app, ada):
    ada.solve(seconds=200)
    assert ada.solve(seconds=50).items() >= {"first": False, "seconds": 200, "daily": True}.items()
    assert count(app, Result) == 1


def test_giving_up_needs_no_answer_and_stands(ada):
    gave_up = {**todays_name(ada.client), "seconds": 30, "outcome": "gave-up"}
    assert ada.post_result(gave_up).json.items() >= {"ok": True, "daily": False}.items()
    assert ada.solve().items() >= {"outcome": "gave-up", "daily": False, "streak": 0}.items()


def test_posting_several_times_at_once_keeps_one(app, ada, right):
    devices = [Player.sign_in(app, "Ada") for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda device: device.post_result(right).json, devices))

    assert [reply["daily"] for reply in replies] == [True] * 4
    assert sum(reply["first"] for reply in replies) == count(app, Result) == 1


def test_a_time_ranks_only_if_the_log_bears_it_out(app, right):
    moves = right["moves"]
    doubtful = {
        "no log": {"moves": None},
        "another time": {"seconds": 60},
        "another board": {"moves": moves[1:]},
        "time running backwards": {"moves": [moves[1], moves[0], *moves[2:]]},
        "a gap that is not there": {"moves": [[0, 9999, 1], *moves]},
    }
    for name, change in doubtful.items():
        reply = Player.sign_up(app, name).post_result(right | change).json
        assert (reply["timing"], reply["streak"]) == ("untimed", 1), name


def test_a_solve_faster_than_a_hand_is_held_off_the_board(ada, guest):
    assert ada.solve(seconds=1)["timing"] == "held"
    assert "Ada" not in guest.get("/games/hashi/boards/").text


def test_a_hinted_solve_ranks_after_a_slower_unhinted_one(ada, bo):
    ada.solve(seconds=300)
    assert bo.solve(seconds=60, hints=1)["rank"] == 2


def test_a_wrong_answer_is_refused_by_its_rule(app, ada, right):
    reply = ada.post_result(right | {"answer": right["answer"][1:]})

    assert reply.status_code == 422
    assert "breaks a rule" in reply.json["error"]
    assert count(app, Result) == 0


def test_a_bad_post_is_refused_with_its_cause_before_any_generator_runs(
    app, ada, right, monkeypatch
):
    monkeypatch.setitem(GAMES["hashi"].engine.versions, 1, None)
    cases = [
        ({"size": 9}, 404, "no such size"),
        ({"size": 10**30}, 404, "no such size"),
        ({"size": "10"}, 400, "size"),
        ({"size": True}, 400, "size"),
        ({"difficulty": "hard"}, 404, "no such size"),
        ({"engine": 2}, 404, "engine version"),
        ({"code": "9UK4T0"}, 400, "never has 0"),
        ({"code": "9UK4T\0"}, 400, "6 letters"),
        ({"code": None}, 400, "code"),
        ({"answer": "right"}, 400, "answer"),
        ({"seconds": -1}, 400, "seconds"),
        ({"seconds": float("nan")}, 400, "seconds"),
        ({"seconds": 10**40}, 400, "seconds"),
        ({"hints": 1.5}, 400, "hints"),
        ({"outcome": ["won"]}, 400, "outcome"),
        ({"moves": [[1, 2]]}, 400, "Move 1"),
        ({"moves": [[0, 0, 1]] * 20_001}, 413, "20,000"),
    ]
    for change, status, cause in cases:
        reply = ada.post_result(right | change)
        assert (reply.status_code, reply.json["ok"]) == (status, False), change
        assert cause in reply.json["error"]
    assert count(app, Result) == 0


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_body_that_is_no_post_is_refused(ada):
    cases = [
        (b"{", 400, "not valid JSON"),
        (b"\xff\xfe\xfd", 400, "not valid JSON"),
        (b"[]", 400, "JSON object"),
        (b"[" * 100_000, 400, "nested"),
        (json.dumps({"code": "x" * 600_000}), 413, "512 kB"),
    ]
    for body, status, cause in cases:
        reply = ada.post(SOLVE, data=body, content_type="application/json")
        assert (reply.status_code, cause in reply.json["error"]) == (status, True), reply.json


def test_a_guest_or_a_post_with_no_token_stores_nothing(app, guest, ada, right):
    assert guest.post(SOLVE, json=right).status_code == 401
    assert ada.client.post(SOLVE, json=right).status_code == 400
    assert ada.post_result(right, "noughts").status_code == 404
    assert rows(app, Result) == []


def test_a_result_that_loses_a_race_with_its_accounts_deletion_is_refused(app, ada, right):
    with app.app_context():
        user = db.session.get(User, ada.id)
        with app.app_context():
            personal_data.erase(db.session.get(User, ada.id))
        with pytest.raises(NotSignedIn):
            referee.finish(user, GAMES["hashi"], read_submission(GAMES["hashi"], right))
