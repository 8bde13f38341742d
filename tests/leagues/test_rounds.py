"""A league's rounds, from setting one to its replays."""

import json

import pytest

from tests.support.databases import count
from tests.support.players import PASSWORD, Player
from tests.support.rounds import ROUND, data_in, finish, join, set_round, start
from uo.leagues.rounds import setting, standings
from uo.models import League, Round, SealedEntry, SealedPuzzle, db

DAY = 24 * 3600


@pytest.fixture(autouse=True)
def league(ada, bo):
    ada.post("/leagues/", data={"name": "Elevenses"})
    join(bo)


@pytest.fixture
def cy(app):
    return Player.sign_up(app, "Cy")


@pytest.fixture
def solve(clock):
    def take(player, wait, number=1, **claims):
        made = start(player, number)
        clock.shift(wait)
        reply = finish(player, made, number, **claims)
        assert reply.status_code == 200, reply.json
        return reply.json

    return take


def table(app):
    with app.app_context():
        lines = standings.of_round(db.session.get(League, 1), db.session.get(Round, 1))
        return [(line.rank, line.player.name, line.points) for line in lines]


def test_points_go_by_the_servers_clock_whatever_is_claimed(app, ada, bo, solve):
    set_round(ada, "hashi:7", "hashi:7")
    assert 90 <= solve(ada, 90, seconds=1, milliseconds=1)["seconds"] < 120
    solve(bo, 30, seconds=9999)
    assert table(app) == [(1, "Bo", 10), (2, "Ada", 7)]
    solve(ada, 30, 2)
    solve(bo, 300, 2)
    assert table(app) == [(1, "Ada", 17), (2, "Bo", 17)]


def test_nothing_is_sent_before_its_time(app, ada, bo, clock):
    set_round(ada, "yin-yang:6/easy", opens="2026-12-26T08:00")

    def all_sent_to(player):
        paths = ("", "1/", "1/answer/", f"1/replay/{ada.id}/", f"1/replay/{bo.id}/")
        others = ("/leagues/", "/leagues/1/", "/leagues/1/rounds/", "/accounts/data/")
        pages = [player.get(path) for path in (*(ROUND + each for each in paths), *others)]
        assert pages[-1].status_code == 200
        return "".join(page.text for page in pages).replace(" ", "")

    def text_of(numbers):
        return json.dumps(numbers).replace(" ", "")

    assert "not opened yet" in ada.post(f"{ROUND}1/").text
    assert "givens" not in all_sent_to(ada)
    clock.shift(DAY)
    hers = start(ada)
    assert text_of(hers.puzzle["givens"]) in all_sent_to(ada)
    assert text_of(hers.answer) not in all_sent_to(ada)
    assert set(data_in(ada.get(f"{ROUND}1/"), "sealed")["go"]["puzzle"]) == {
        "game",
        "w",
        "h",
        "givens",
    }
    clock.shift(60)
    assert set(finish(ada, hers).json) == {"ok", "seconds", "outcome", "timing"}

    assert finish(bo, hers).status_code == 409
    for player in (ada, bo):
        sent = all_sent_to(player)
        assert [word for word in ("givens", text_of(hers.answer), '"log"') if word in sent] == []
    assert count(app, SealedEntry) == 1

    clock.shift(2 * DAY)
    recording = data_in(bo.get(f"{ROUND}1/replay/{ada.id}/"), "recording")
    assert recording["made"] == hers._asdict()
    assert data_in(bo.get(f"{ROUND}1/answer/"), "shown")["solved"]
    assert bo.post(f"{ROUND}1/").status_code == 409


def test_each_member_has_one_go_at_a_form_of_their_own(ada, bo, cy, clock):
    join(cy)
    set_round(ada, "hashi:7", "aquarium:6/easy")
    hers, his, theirs = map(start, (ada, bo, cy))
    assert hers.puzzle != his.puzzle != theirs.puzzle != hers.puzzle
    clock.shift(60)
    assert start(bo) == his
    assert finish(bo, hers).status_code == 422
    first = finish(bo, his).json
    clock.shift(60)
    assert finish(bo, his).json == first
    assert first["seconds"] >= 60

    assert cy.post(f"{ROUND}1/api/give-up/").json["outcome"] == "gave-up"
    assert finish(cy, theirs).status_code == 409
    tanks = [start(player, 2).puzzle for player in (ada, bo, cy)]
    assert tanks[0] == tanks[2] != tanks[1]
    assert (tanks[1]["rows"], tanks[1]["cols"]) == (tanks[0]["rows"], tanks[0]["cols"][::-1])


def test_a_go_ends_with_the_window_and_a_doubtful_one_earns_nothing(app, ada, bo, clock, solve):
    set_round(ada, "hashi:7", closes="2026-12-25T12:15")
    assert solve(ada, 60, moves=None)["timing"] == "unranked"
    his = start(bo)
    clock.shift(15 * 60)
    assert finish(bo, his).status_code == 409
    assert table(app) == [(1, "Ada", 0), (1, "Bo", 0)]
    assert "Out of time" in bo.get(ROUND).text


def test_members_who_join_leave_or_are_deleted_midway(app, ada, bo, cy, solve):
    set_round(ada, "hashi:7")
    solve(bo, 30)
    assert cy.get(ROUND).status_code == cy.post(f"{ROUND}1/").status_code == 404
    join(cy)
    solve(cy, 90)
    bo.post("/leagues/1/leave/")
    assert bo.get(ROUND).status_code == 404
    assert "has left" in ada.get(ROUND).text
    join(bo)
    bo.post(f"{ROUND}1/")
    assert bo.get(f"{ROUND}1/").location == ROUND
    assert table(app) == [(1, "Bo", 10), (2, "Cy", 7), (3, "Ada", 0)]
    download = cy.get("/accounts/data/").json
    (round_,) = download["leagues"][0]["rounds"]
    assert (round_["rank"], round_["sealed_puzzles"]) == (2, [download["sealed_puzzles"][0]["id"]])

    bo.post("/accounts/delete/", data={"password": PASSWORD})
    assert table(app) == [(1, "Cy", 10), (2, "Ada", 0)]
    ada.post("/leagues/1/leave/")  # which leaves a lone owner, whose friends may yet come
    assert "The round is open" in cy.get(ROUND).text
    join(ada)
    ada.post(f"{ROUND}1/")
    assert cy.get(f"{ROUND}1/answer/").status_code == 403
    ada.post(f"{ROUND}1/api/give-up/")
    assert cy.get(f"{ROUND}1/answer/").status_code == 200
    assert "results stand" in cy.post(f"{ROUND}cancel/").text


def test_cancelling_or_closing_the_league_leaves_nothing(app, ada, bo):
    set_round(ada, "hashi:7")
    his = start(bo)
    assert bo.post(f"{ROUND}cancel/").status_code == set_round(bo, "hashi:7").status_code == 403
    ada.post(f"{ROUND}cancel/")
    assert "cancelled" in finish(bo, his).json["error"]
    assert count(app, SealedPuzzle) == count(app, SealedEntry) == 0
    assert set_round(ada, "hashi:7").location == "/leagues/1/rounds/2/"
    ada.post("/leagues/1/delete/")
    assert count(app, SealedPuzzle) == count(app, Round) == 0


def test_a_bad_plan_is_refused_and_old_rounds_make_way(app, ada, clock, monkeypatch):
    for reason, picks, window in (
        ("1 to 5", [], {}),
        ("1 to 5", ["hashi:7"] * 6, {}),
        ("not on offer", ["griddles:10"], {}),
        ("at least 10 minutes", ["hashi:7"], {"opens": "2026-12-28T12:00"}),
        ("within 31 days", ["hashi:7"], {"closes": "2027-12-28T12:00"}),
        ("is written as", ["hashi:7"], {"closes": "9999-12-31T23:59"}),
    ):
        assert reason in set_round(ada, *picks, **window).text
    assert [set_round(ada, "hashi:7").status_code for _ in range(4)] == [302, 302, 302, 400]
    monkeypatch.setattr(setting, "MOST_KEPT", 3)
    clock.shift(3 * DAY)
    set_round(ada, "hashi:7", closes="2026-12-30T12:00")
    assert count(app, SealedPuzzle) == 3
    assert ada.get(ROUND).status_code == 404
