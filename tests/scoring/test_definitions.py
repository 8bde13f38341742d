"""Leaderboards, leagues, ratings and Stats tell one story of the same results."""

import random
import re
from datetime import timedelta

import pytest

from tests.leagues.test_leagues import invite_to, plant, table
from tests.scoring.test_leaderboards import BOARDS, lines, only_sqlite, words
from tests.support.databases import count
from tests.support.players import PASSWORD, Player
from tests.support.results import HASHI, TODAY, finish, new_user
from uo.catalog import GAMES
from uo.models import League, Outcome, Result, Timing, User, db
from uo.play import shown_puzzles
from uo.puzzles import schedule
from uo.scoring import leaderboards, summaries
from uo.scoring.summaries.standings import days_leaderboard


@pytest.fixture
def league(ada, bo):
    """The address of Ada's league, which Bo is in."""
    address = ada.post("/leagues/", data={"name": "Elevenses"}).location
    bo.post(invite_to(address, ada))
    return address


def test_a_rating_counts_as_beaten_just_those_whom_the_board_does(app, clock):
    draws = random.Random(11)
    with app.app_context():
        for number in range(30):
            timing = draws.choice([Timing.VERIFIED] * 5 + [Timing.UNTIMED])
            # All are slower than par, and close enough to be rounded together.
            seconds, hints = draws.randrange(420, 440), draws.choice([0, 0, 1, 3])
            finish(new_user(f"P{number}"), seconds, hints=hints, timing=timing)
        clock.shift(timedelta(days=1))
        for result in db.session.query(Result).all():
            user = db.session.get(User, result.user_id)
            summaries.totals_of(user, HASHI)
            own = leaderboards.position_on(days_leaderboard(result.daily_id), user)
            tied = own.size - own.entry.rank - own.beaten
            assert result.score == (own.beaten + tied / 2) / own.size


@only_sqlite
def test_a_league_marks_the_solves_that_were_aided(app, league, ada, bo):
    plant(app, ada, 426)
    plant(app, bo, 107, hints=1)
    plant(app, ada, 30, slug="chess", mistakes=2)

    cells = re.findall(r"<td data-game.*?</td>", ada.get(league).text, re.S)

    assert list(map(words, cells)) == ["#1 7:06", "#1 0:30 with 2 mistakes", "#2 1:47 with 1 hint"]
    assert ["<svg" in cell for cell in cells] == [False, True, True]


def test_a_puzzle_that_was_shown_earns_no_rank_and_no_points(app, league, ada):
    with app.app_context():
        [todays] = schedule.dailies_on(HASHI, TODAY)
        shown_puzzles.note(db.session.get(User, ada.id), HASHI, todays.identity)
        db.session.commit()

    reply = ada.solve()

    assert (reply["rank"], reply["best"], reply["streak"]) == (None, None, 1)
    assert lines(ada.get(BOARDS)) == lines(ada.get(f"{BOARDS}?board=times")) == []
    assert table(app) == [(1, "Ada", 0), (1, "Bo", 0)]


@only_sqlite
def test_stats_open_on_the_slot_last_played_and_give_a_total(app, ada, clock):
    plant(app, ada, 200, slug="solitaire", endless="spider-1")
    plant(app, ada, 300, slug="solitaire", endless="freecell")
    plant(app, ada, 100)
    clock.shift(timedelta(days=3))

    solitaire = words(ada.get("/games/solitaire/stats/").text)
    assert "Solitaire in all: 2 played, 2 won FreeCell 1 played" in solitaire
    assert "10×10 1 played" in words(ada.get("/games/hashi/stats/").text)


@only_sqlite
def test_chess_figures_add_up(app, ada):
    with app.app_context():
        user = db.session.get(User, ada.id)
        for back, go in enumerate([{"outcome": Outcome.GAVE_UP}, {"mistakes": 1}, {}, {}]):
            day = TODAY - timedelta(days=3 - back)
            finish(user, 100 - back, day, GAMES["chess"], slot="easy", **go)

    page = words(ada.get("/games/chess/stats/").text)

    assert "4 played 3 solved 1 missed 2 solved cleanly 1:37 best unaided" in page


@only_sqlite
def test_the_replays_of_a_day_with_three_dailies_open(app, clock):
    clock.shift(timedelta(days=-81))
    ada = Player.sign_up(app, "Ada")
    for name in ada.get("/games/hashi/api/daily/").json["puzzles"][:2]:
        ada.solve(name=name)
        page = ada.get(f"{BOARDS}?slot={name['size']}").text
        [address] = re.findall(r'class="watch" href="([^"]+)"', page)
        assert re.fullmatch(r"/games/hashi/replay/\d+/", address)
        assert ada.get(address).status_code == 200


def test_a_suspended_owners_league_passes_on_until_they_are_back(app, league, ada, bo, guest):
    def suspend(is_suspended):
        with app.app_context():
            db.session.get(User, ada.id).is_suspended = is_suspended
            db.session.commit()

    invite = invite_to(league, bo)
    suspend(True)
    assert bo.post(f"{league}rename/", data={"name": "Mine"}).location == league
    assert "1 member" in bo.get("/leagues/").text
    assert "1 member" in guest.get(invite).text

    bo.post("/accounts/delete/", data={"password": PASSWORD})
    assert (count(app, User), count(app, League), guest.get(invite).status_code) == (1, 1, 404)
    suspend(False)
    assert "Rename the league" in ada.get(league).text
