"""Staff's choice of games, and optional dailies. Here Yin-Yang's daily is declared optional."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.commands import run, success_of
from tests.support.dailies import TODAY, plant_log
from tests.support.databases import rows
from tests.support.forms import form_in
from tests.support.players import Player
from tests.support.results import finish
from tests.support.trials import Trial
from uo import daily, site_settings
from uo.catalog import GAMES
from uo.games import days_off, registry
from uo.models import StaffAction, User, db
from uo.scoring import streaks, summaries

PAGE = "/admin/site/games/"
SLUG = "yin-yang"
BASE = f"/games/{SLUG}/"

on_both_databases = pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture(autouse=True)
def _optional_daily(monkeypatch):
    monkeypatch.setitem(GAMES, SLUG, replace(GAMES[SLUG], daily_is_optional=True))
    # Apps with no days off share a calendar, which remembers the catalog's dailies.
    monkeypatch.setattr(days_off, "_NOTHING_KEPT", days_off._Kept())


def day(number):
    return TODAY + timedelta(days=number)


class Club:
    """Sam is staff, and plays too."""

    def __init__(self, app, clock):
        self.app, self.clock = app, clock
        self.sam = Player.sign_up(app, "Sam")
        success_of(run(app, "user", "promote", "Sam"))
        self.get = app.test_client().get

    def choose(self, games="", dailies=""):
        ticked = [f"game-{slug}" for slug in games.split()] + [
            f"daily-{s}" for s in dailies.split()
        ]
        return self.sam.post(PAGE, data=dict.fromkeys(ticked, "on"))

    def turn_daily(self, *, on):
        assert self.choose(f"hashi {SLUG}", SLUG if on else "").status_code == 302

    def next_day(self):
        self.clock.shift(timedelta(days=1))

    def solve(self, *slugs, **columns):
        with self.app.app_context():
            for slug in slugs:
                user, game = db.session.get(User, self.sam.id), registry.puzzle_games()[slug]
                finish(user, day=daily.today(), game=game, **columns)

    def figures(self):
        """Sam's sweeps, and streak in the game with the optional daily."""
        with self.app.app_context():
            user, game = db.session.get(User, self.sam.id), registry.puzzle_games()[SLUG]
            streak = summaries.totals_of(user, game).streak_on(game, daily.today())
            return streaks.of(user.id).full_sweep.total, streak

    def dailies(self):
        return re.findall(r'id="daily-([a-z-]+)"', self.get("/dailies/").text)


@pytest.fixture
def club(app, clock):
    return Club(app, clock)


@pytest.fixture
def history(club):
    """The daily is on for days 1, 2 and 5, and for a part of day 3. Sam misses no whole day."""
    club.turn_daily(on=False)
    club.solve("hashi")
    club.next_day()
    club.turn_daily(on=True)
    for _ in (1, 2):
        club.solve("hashi", SLUG)
        club.next_day()
    assert SLUG in club.dailies()
    club.turn_daily(on=False)
    for _ in (3, 4):
        club.solve("hashi")
        club.next_day()
    return club


def test_until_its_daily_is_on_a_game_has_all_else(club):
    for path in ("api/daily/", "api/archive/", "archive/", f"?day={TODAY}", f"boards/?day={TODAY}"):
        assert club.get(BASE + path).status_code == 404
    for path in ("", "stats/", "boards/", "trials/", f"trials/?week={day(-7)}", "races/"):
        page = club.get(BASE + path)
        assert page.status_code == 200
        assert not re.search(">(Daily|Archive)<", page.text)
    for path in ("/dailies/", "/dailies/print/"):
        assert SLUG not in club.get(path).text
    assert SLUG not in success_of(run(club.app, "daily", "show")).stdout
    assert Trial(club.sam, SLUG).finish().json["ok"]

    name = {"size": 6, "difficulty": "easy", "engine": 1}
    for code, streak in (("AAAAAA", 1), ("BBBBBB", 2)):
        reply = club.sam.solve(SLUG, name | {"code": code})
        assert (reply["daily"], reply["streak"]) == (False, streak)
        club.next_day()


def test_a_daily_that_is_turned_on_is_listed_last_from_that_day(club):
    before = club.dailies()
    form = form_in(club.sam.get(PAGE), PAGE)
    form.send(club.sam.client, **{f"daily-{SLUG}": "on"})

    assert club.dailies() == [*before, SLUG]
    assert ">Archive<" in club.get(BASE).text
    assert f"{BASE}api/daily/" in club.get("/service-worker.js").text
    assert SLUG in success_of(run(club.app, "daily", "show")).stdout
    assert club.sam.solve(SLUG)["daily"]
    assert club.get(f"{BASE}?day={day(-1)}").status_code == 404
    assert club.get(f"{BASE}archive/").status_code == 200
    assert club.get(f"{BASE}archive/?month=2026-11").status_code == 404
    assert rows(club.app, StaffAction)[-1].what == "Turned on the Yin-Yang daily"


@on_both_databases
def test_days_without_the_daily_count_against_nobody_and_have_no_puzzle(history):
    history.turn_daily(on=True)
    assert history.figures() == (5, 2)
    history.solve("hashi", SLUG)
    assert history.figures() == (6, 3)
    history.next_day()
    history.solve("hashi")
    history.next_day()
    assert history.figures() == (6, 0)

    archived = [
        each["date"] for each in history.get(f"{BASE}api/archive/?month=2026-12").json["days"]
    ]
    assert archived == [str(day(number)) for number in (6, 5, 3, 2, 1)]


def test_while_the_daily_is_off_again_the_streak_counts_days(history):
    history.solve(SLUG, endless=GAMES[SLUG].lineup[0].key)
    assert history.figures() == (5, 1)
    assert history.get(f"{BASE}api/daily/").status_code == 404
    for path in (f"{BASE}stats/", f"{BASE}boards/", "/leaderboards/", "/accounts/data/", "/admin/"):
        assert history.sam.get(path).status_code == 200


def test_changing_ones_mind_in_a_day_leaves_no_mark(club):
    for is_on in (True, False, True, False, True):
        club.turn_daily(on=is_on)
        assert club.dailies() == (["hashi", SLUG] if is_on else ["hashi"])
    club.next_day()
    club.solve("hashi")
    assert club.figures() == (0, 0)
    club.solve(SLUG)
    assert club.figures() == (1, 1)


def test_a_guest_counts_sweeps_and_streaks_as_an_account_does(history, page):
    plant_log(page, {"hashi": map(day, range(5)), SLUG: [day(1)]})
    for is_on in (False, True):
        history.turn_daily(on=is_on)
        page.goto("/dailies/")
        expect(page.locator('[data-figure="sweeps"]')).to_have_text("4")


@on_both_databases
def test_a_choice_reaches_another_worker_and_loses_nothing(club, make_app, monkeypatch):
    monkeypatch.setattr(site_settings, "KEPT_SECONDS", 0)
    other = make_app().test_client()
    club.solve("hashi")
    dailies = other.get("/dailies/").text

    club.choose("aquarium")

    for client in (club.sam, other):
        for path in ("hashi/", "hashi/api/daily/", "hashi/races/", "euchre/"):
            assert client.get(f"/games/{path}").status_code == 404
        index = re.search(r'"index": "([^"]+)"', client.get("/service-worker.js").text)[1]
        for path in ("/", "/dailies/", "/service-worker.js", index):
            assert "aquarium" in client.get(path).text
            assert "games/hashi" not in client.get(path).text
    assert club.sam.post("/games/euchre/api/tables/", json={}).status_code == 404
    assert "Switched off Hashi, Star Battle" in rows(club.app, StaffAction)[-1].what

    club.choose(" ".join([*GAMES, "euchre"]))
    assert "Sam" in other.get("/games/hashi/boards/").text
    assert re.sub(r" data-days-off='.*?'", "", other.get("/dailies/").text) == dailies


def test_a_worker_that_has_yet_to_hear_serves_the_files_of_the_new_choice(club, make_app):
    other = make_app().test_client()
    other.get("/")
    club.choose("aquarium")
    index = re.search(r'"index": "([^"]+)"', club.get("/service-worker.js").text)[1]
    assert other.get(index).text == club.get(index).text


@pytest.mark.parametrize(
    ("games", "dailies", "cause"),
    [
        (f"solitaire {SLUG}", "", "at least one daily"),
        ("solitaire", SLUG, "at least one daily"),
        ("hashi kakuro", "", "no such game"),
        ("hashi", "hashi", "no such game"),
    ],
)
def test_a_bad_choice_is_refused(club, games, dailies, cause):
    before, reply = club.dailies(), club.choose(games, dailies)
    assert (reply.status_code, cause in reply.text) == (400, True)
    assert club.dailies() == before


def test_an_optional_daily_may_be_the_only_one(club):
    club.choose(f"solitaire {SLUG}", SLUG)
    assert club.dailies() == [SLUG]
    for path in ("/", "/games/solitaire/", "/admin/schedule/", "/leaderboards/"):
        assert club.sam.get(path).status_code == 200


def test_the_variable_wins_and_leaves_staff_the_optional_dailies(club, make_app):
    club.choose("aquarium")
    club.app = make_app(GAMES=f"hashi,{SLUG}")
    club.sam, club.get = Player.sign_in(club.app, "Sam"), club.app.test_client().get
    page = club.sam.get(PAGE)
    assert "UO_GAMES" in page.text
    assert re.findall('name="((?:game|daily)-.*?)"', page.text) == [f"daily-{SLUG}"]

    club.choose(dailies=SLUG)

    assert club.dailies() == ["hashi", SLUG]


def test_help_and_credits_speak_only_of_the_games_that_are_on(club):
    def words():
        text = club.get("/help/").text + club.get("/credits/").text
        return set(re.findall("Euchre|Lichess|chess.js|Griddles|Low Poly|time trial|a round", text))

    assert len(words()) == 7
    club.choose("low-poly")
    assert words() == {"Low Poly"}
