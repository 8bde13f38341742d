"""A guest's history, as the server takes it."""

import json
import random
from datetime import timedelta

import pytest

from tests.support.dailies import days_ago
from tests.support.databases import count
from tests.support.players import made_of, timed_log, todays_name
from tests.support.results import HASHI, TODAY, derived_rows
from uo.catalog import GAMES
from uo.models import Result, Standing, Timing, User, db
from uo.play import carrying, claims
from uo.privacy import personal_data
from uo.scoring import streaks, summaries
from uo.staff import solves

only_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


def send(player, *results, slug="hashi"):
    reply = player.post(f"/games/{slug}/api/history/", json={"results": results})
    assert reply.status_code == 200, reply.json
    return reply.json


def logged(day, seconds=100, **more):
    return {"daily": str(day), "day": str(day), "seconds": seconds, **more}


def with_board(player, day, seconds=120):
    [name] = player.get(f"/games/hashi/api/daily/?day={day}").json["puzzles"]
    made = made_of(player.app, "hashi", name)
    state = HASHI.engine.state_of(made["puzzle"], made["answer"])
    return logged(day, seconds, state=state, moves=timed_log("hashi", made, seconds))


def totals_of(player, game=HASHI):
    with player.app.app_context():
        return summaries.totals_of(db.session.get(User, player.id), game)


def test_todays_counts_in_full_and_the_past_for_the_player_alone(app, ada):
    history = [logged(*days_ago(2), 5), *(with_board(ada, day) for day in days_ago(1, 0))]

    assert send(ada, *history) == {"ok": True, "added": 3, "refused": []}

    verdict = ada.solve()
    assert (verdict["first"], verdict["timing"], verdict["rank"]) == (False, "verified", 1)
    assert (verdict["streak"], verdict["any_streak"], verdict["best"]) == (3, 3, 5)
    assert "2 results carried over" in ada.get("/games/hashi/stats/").text
    days = ada.get("/games/hashi/api/archive/").json["days"]
    assert [day["solved"] for day in days[:3]] == [True, True, False]
    assert "Ada" not in ada.get(f"/games/hashi/boards/?day={days_ago(1)[0]}").text
    assert send(ada, *history)["added"] == 0
    assert count(app, Result) == 3


def test_no_claim_moves_a_leaderboard_or_a_rating(app, ada, bo, clock):
    for player in (ada, bo):
        player.solve()
    for slug, game in GAMES.items():
        slot = game.engine.slots[0].key
        days = days_ago(*range(1, 40))
        forged = [logged(day, 1) for day in days] if game.has_daily else []
        forged += [{"slot": slot, "seconds": 40 - n, "day": str(d)} for n, d in enumerate(days)]
        assert send(ada, *forged, slug=slug)["added"] == len(forged)
    clock.shift(timedelta(days=1))
    for player in (ada, bo):
        player.solve()

    def places(player):
        lines = db.session.query(Standing).filter_by(user_id=player.id)
        return {line.board: line.sort_key for line in lines}

    with app.app_context():
        assert places(ada) == places(bo) != {}
    assert (totals_of(ada).streak, totals_of(bo).streak) == (41, 2)
    assert totals_of(ada).rating == totals_of(bo).rating


@only_sqlite
def test_a_claim_of_todays_daily_opens_no_replay_and_takes_no_place(ada, bo):
    replay = f"/games/hashi/replay/{bo.solve()['replay']}/"
    send(ada, logged(TODAY, 1))

    assert ada.get(replay).status_code == 403
    assert (ada.solve()["timing"], ada.solve()["rank"]) == ("carried", None)


@only_sqlite
def test_a_result_that_does_not_hold_costs_only_itself(app, ada):
    wrong = with_board(ada, *days_ago(1))
    wrong["state"] = [0] * len(wrong["state"])
    bad = [
        wrong,
        logged(*days_ago(2), state=[1] * 999),
        logged(*days_ago(-1)),
        logged("2020-01-01"),
        {"slot": "99", "code": "ABCDEF"},
    ]

    reply = send(ada, *bad, logged(*days_ago(3)))

    assert (reply["added"], len(reply["refused"])) == (1, len(bad))
    assert "breaks a rule" in " ".join(reply["refused"])


@only_sqlite
@pytest.mark.parametrize("slug", ["hashi", "griddles", "chess", "solitaire"])
def test_junk_in_any_field_is_never_a_server_error(ada, slug):
    draws = random.Random(slug)
    junk = [None, True, -1, 1.5, 10**30, "", "\0", "\ud800", "0001-01-01", [], [[]], [7] * 9, {}]
    slot = GAMES[slug].engine.slots[0].key
    sound = {"slot": slot, "code": "ABCDEFGH"[: GAMES[slug].code_length], "seconds": 9}
    fields = [*sound, "engine", "picture", "daily", "day", "ago", "outcome", "hints", "moves"]
    results = [sound | {field: value} for field in fields for value in junk]
    boards = [sound | {"state": state} for state in ([], [2**31 - 1], draws.choices(range(9), k=9))]
    assert send(ada, *results, *boards, slug=slug)["refused"]


@only_sqlite
def test_the_work_is_bounded(ada, monkeypatch):
    path, day = "/games/hashi/api/history/", logged(TODAY)
    for results in ([day] * (claims.CLAIMS_AT_ONCE + 1), [day | {"state": []}] * 6):
        assert ada.post(path, json={"results": results}).status_code == 413
    monkeypatch.setattr(carrying, "MOST_CARRIED", 3)

    reply = send(ada, *map(logged, days_ago(*range(1, 6))))

    assert (reply["added"], len(reply["refused"])) == (3, 2)
    statuses = {ada.post(path, json={"results": []}).status_code for _ in range(120)}
    assert statuses == {200, 429}


def test_what_the_account_has_stands_and_a_strike_is_not_undone(app, ada):
    ada.post_result(todays_name(ada) | {"outcome": "gave-up", "seconds": 30})
    history = [logged(day) for day in days_ago(1, 0)]
    assert send(ada, *history)["added"] == 1
    with app.app_context():
        carried = db.session.query(Result).filter_by(timing=Timing.CARRIED).one()
        solves.strike(db.session.get(User, ada.id), carried)

    assert send(ada, *history)["added"] == 0
    assert totals_of(ada).solved == 0


def test_any_order_of_parts_adds_up_as_a_rebuild_does(app, ada):
    days = days_ago(*range(1, 30))
    random.Random(5).shuffle(days)
    send(ada, *map(logged, days[:10]))
    ada.solve()
    send(ada, *map(logged, days[5:]))
    ada.solve(name=todays_name(ada) | {"code": "ABCDEF"})

    with app.app_context():
        kept = derived_rows()
        summaries.rebuild()
        assert derived_rows() == kept
        assert streaks.of(ada.id).running(TODAY) == 30
    download = json.loads(ada.get("/accounts/data/").text)
    assert [each["timing"] for each in download["results"]].count("carried") == 29
    with app.app_context():
        personal_data.erase(db.session.get(User, ada.id))
    assert (count(app, Result), count(app, Standing)) == (0, 0)


@only_sqlite
def test_a_new_best_is_the_accounts_and_stays_with_its_result(ada):
    send(ada, {"slot": "10", "seconds": 90})
    endless = todays_name(ada) | {"code": "ABCDEF"}

    assert not ada.solve(name=endless, seconds=100)["new_best"]
    assert [ada.solve(seconds=80)["new_best"] for _ in range(2)] == [True, True]
    assert send(ada, {"slot": "10", "seconds": 85})["added"] == 0


@only_sqlite
def test_solved_pictures_follow_the_account(ada, bo):
    send(ada, {"slot": "10/easy", "picture": "hot-beverage"}, slug="griddles")
    path = "/games/griddles/api/pictures/?slot=10/easy"

    assert [each.get(path).json["solved"] for each in (ada, bo)] == [["hot-beverage"], []]
