"""Switching games off and on with `UO_GAMES`."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from tests.support.commands import run, success_of
from tests.support.dailies import TODAY, plant_log
from tests.support.databases import count, rows
from tests.support.players import Player
from tests.support.results import derived_rows, finish, new_user
from uo import daily
from uo.catalog import GAMES
from uo.models import Daily, DaysOff, FieldTally, Result, Standing, StoredTotals, User, db
from uo.privacy import personal_data
from uo.scoring import streaks, summaries
from uo.settings import BadSetting

BOTH, ONE = "hashi,griddles", "hashi"
GRIDDLES = GAMES["griddles"]


def day(number):
    return TODAY + timedelta(days=number)


class Site:
    """One database, served on later and later days with one list of games or another."""

    def __init__(self, make_app, clock):
        self.make_app, self.clock, self.day = make_app, clock, 0

    def serve(self, games, on_day):
        self.clock.shift(timedelta(days=on_day - self.day))
        self.day, self.app = on_day, self.make_app(GAMES=games)
        self.get = self.app.test_client().get
        assert self.get("/dailies/").status_code == 200

    def solve(self, *slugs, name="Ada"):
        with self.app.app_context():
            user = db.session.scalar(select(User).filter_by(name=name)) or new_user(name)
            for slug in slugs:
                finish(user, day=daily.today(), game=GAMES[slug])

    def figures(self):
        """Ada's streak in any game, her sweeps, and her streak and best streak in Griddles."""
        with self.app.app_context():
            user, today = db.session.scalar(select(User).filter_by(name="Ada")), daily.today()
            hers, totals = streaks.of(user.id), summaries.totals_by_game(user)["griddles"]
            own = totals.streak_on(GRIDDLES, today), totals.best_streak
            return hers.running(today), hers.full_sweep.total, *own


@pytest.fixture
def history(make_app, clock):
    """Ada misses Griddles on day 0 and sweeps days 1 and 2. It is off on days 3 and 4."""
    site = Site(make_app, clock)
    for number, games in enumerate([BOTH, BOTH, BOTH, ONE, ONE]):
        site.serve(games, number)
        site.solve(*(games if number else ONE).split(","))
    return site


def test_a_game_that_is_off_is_nowhere(make_app):
    without, whole = make_app(GAMES=" chess , hashi"), make_app()
    ada = Player.sign_up(without, "Ada")
    index = re.search(r'"index": "([^"]+)"', ada.get("/service-worker.js").text)[1]
    for path in ("/", "/dailies/", "/dailies/print/", "/unfinished/", "/service-worker.js", index):
        assert "hashi" in ada.get(path).text
        assert "games/griddles" not in ada.get(path).text
        assert '"griddles"' not in ada.get(path).text
    assert ada.get("/games/griddles/").status_code == 404
    assert whole.test_client().get("/games/griddles/").status_code == 200


@pytest.mark.parametrize(
    ("games", "cause"),
    [("hashi,kakuro", "'kakuro', which is not installed"), ("solitaire", "that has a daily")],
)
def test_a_bad_list_is_refused(make_app, games, cause):
    with pytest.raises(BadSetting, match=cause):
        make_app(GAMES=games)


def test_a_game_comes_back_with_its_streaks_and_ratings(history):
    assert history.figures() == (5, 4, 2, 2)

    history.serve(BOTH, 5)
    assert history.figures() == (5, 4, 2, 2)
    assert "Ada" in history.get("/games/griddles/boards/?board=streaks").text
    history.solve("hashi")
    assert history.figures() == (6, 4, 2, 2)
    history.solve("griddles")
    assert history.figures() == (6, 5, 3, 3)

    with history.app.app_context():
        assert summaries.totals_of(db.session.scalar(select(User)), GRIDDLES).rated == 2
        before = derived_rows()["totals"]
        summaries.rebuild()
        assert derived_rows()["totals"] == before
    assert history.figures() == (6, 5, 3, 3)


def test_a_streak_lapses_if_the_day_of_return_is_missed(history):
    history.serve(BOTH, 5)
    history.serve(BOTH, 6)
    assert history.figures() == (0, 4, 0, 2)


def test_the_days_when_it_was_off_have_no_puzzle(history):
    history.serve(BOTH, 5)
    history.serve(BOTH, 6)

    listed = [each["date"] for each in history.get("/games/griddles/api/archive/").json["days"]]

    assert listed[:3] == [str(day(5)), str(day(2)), str(day(1))]
    assert history.get(f"/games/griddles/?day={day(3)}").status_code == 404
    assert f"day={day(2)}" in history.get(f"/games/griddles/boards/?day={day(5)}").text
    assert day(3) not in {row.day for row in rows(history.app, Daily) if row.game == "griddles"}


def test_a_switch_in_the_middle_of_a_day_costs_nobody(make_app, clock):
    site = Site(make_app, clock)
    site.serve(BOTH, 0)
    site.solve("hashi", "griddles")
    site.serve(BOTH, 1)
    site.solve("hashi")
    site.serve(ONE, 1)
    assert site.figures() == (2, 2, 1, 1)

    site.serve(ONE, 2)
    site.solve("hashi")
    site.serve(BOTH, 2)
    site.serve(BOTH, 3)
    site.solve("griddles")
    assert site.figures() == (4, 3, 2, 2)


def test_commands_leave_the_history_and_an_off_games_rows_alone(history):
    def kept():
        with history.app.app_context():
            spans = db.session.execute(select(DaysOff.__table__)).all()
            lines = [row for row in derived_rows()["standings"] if "streaks|2" not in row[1]]
            return sorted(spans), lines, derived_rows()["totals"], history.figures()

    before = kept()
    for games in (ONE, "chess"):
        success_of(run(history.make_app(GAMES=games), "ratings", "rebuild"))
    with history.app.app_context():
        summaries.refresh(db.session.scalar(select(User)))
        db.session.commit()

    assert kept() == before


def test_a_player_who_hid_meanwhile_is_not_on_its_boards(history):
    with history.app.app_context():
        user = db.session.scalar(select(User))
        user.is_hidden = True
        summaries.refresh(user)
        db.session.commit()
    history.serve(BOTH, 5)
    assert "Ada" not in history.get("/games/griddles/boards/?board=solved").text


def test_the_download_and_deletion_cover_a_game_that_is_off(history):
    with history.app.app_context():
        user = db.session.scalar(select(User))
        assert "griddles" in [each["game"] for each in personal_data._games(user)]
        personal_data.erase(user)
    assert [count(history.app, table) for table in (Result, Standing, StoredTotals)] == [0, 0, 0]
    assert not any(row.entrants for row in rows(history.app, FieldTally))


def test_a_day_off_for_the_whole_site_breaks_no_streak(make_app, clock):
    site = Site(make_app, clock)
    site.serve(BOTH, 0)
    site.solve("hashi", "griddles")
    with site.app.app_context():
        db.session.add(DaysOff(game="", reason="forgiven", first_day=day(1), last_day=day(1)))
        db.session.commit()
    site.serve(BOTH, 2)
    site.solve("griddles")
    assert site.figures() == (2, 1, 2, 2)


class TestAGuest:
    @pytest.fixture
    def database_kind(self):
        return "sqlite"

    @pytest.fixture
    def app(self, history, games):
        history.serve(games, 5)
        return history.app

    @pytest.mark.parametrize("games", [ONE, BOTH])
    def test_sees_what_an_account_does(self, page, games):
        plant_log(page, {"hashi": map(day, range(5)), "griddles": map(day, (1, 2))})

        page.goto("/dailies/")
        expect(page.locator('[data-figure="streak"]')).to_have_text("5")
        expect(page.locator('[data-figure="sweeps"]')).to_have_text("4")
        if games == BOTH:
            page.goto("/games/griddles/stats/")
            expect(page.locator('[data-tile="streak"] strong')).to_have_text("2")
