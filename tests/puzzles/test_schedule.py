"""Which puzzle a day gets, and that it keeps it."""

import dataclasses
import subprocess
import sys
from datetime import date, timedelta

import pytest

from tests.support.databases import KEY, count, rows
from tests.support.paths import ROOT
from tests.support.players import Player, solve_of, todays_name
from uo import daily
from uo.catalog import GAMES, daily_games
from uo.engines.interface import Slot
from uo.models import Daily
from uo.puzzles import schedule

HASHI = GAMES["hashi"]


def sizes_on(client, slug, day):
    puzzles = client.get(f"/games/{slug}/api/daily/?day={day}").json["puzzles"]
    return [puzzle["size"] for puzzle in puzzles]


def test_the_daily_api_gives_the_day_and_its_code(app, guest):
    reply = guest.get("/games/hashi/api/daily/").json

    with app.app_context():
        code = daily.code("hashi", "2026-12-25", 10, length=6)
    assert reply["date"] == "2026-12-25"
    assert reply["ends_in"] == pytest.approx(12 * 3600, abs=600)
    assert reply["puzzles"] == [{"size": 10, "difficulty": None, "code": code, "engine": 1}]


def test_each_era_has_its_slots(guest):
    assert sizes_on(guest, "hashi", "2026-10-19") == [7, 10, 15]
    assert sizes_on(guest, "hashi", "2026-10-20") == [10]
    assert sizes_on(guest, "hashi", "2026-10-25") == [10]
    week = [sizes_on(guest, "hashi", date(2026, 10, 26) + timedelta(days)) for days in range(7)]
    assert week == [[7], [7], [10], [10], [10], [10], [15]]


def test_a_moved_slot_stands_in_until_the_week_ramp(guest):
    days = ("2026-10-22", "2026-10-23", "2026-10-25", "2026-10-28")
    assert [sizes_on(guest, "galaxies", day) for day in days] == [[10], [7], [7], [10]]


def test_a_lineup_of_two_is_an_error():
    with pytest.raises(ValueError, match="three slots"):
        dataclasses.replace(HASHI, lineup=HASHI.lineup[:2])


def test_a_stored_day_outlives_a_new_key_and_a_moved_switch(guest, make_app):
    before = todays_name(guest)

    changed = make_app(
        SECRET_KEY="quite-another-key", ONE_DAILY_FROM="2027-01-01", WEEK_RAMP_FROM="2027-01-01"
    ).test_client()

    assert changed.get("/games/hashi/api/daily/").json["puzzles"] == [before]
    assert sizes_on(changed, "hashi", "2026-12-24") == [7, 10, 15]


ASK_WHEN_ALL_ARE_READY = """
import os, sys
from uo import create_app
app = create_app({"SECRET_KEY": sys.argv[1], "DATABASE_URL": sys.argv[2]})
ready, go = os.pipe()
for _ in range(8):
    if os.fork() == 0:
        os.read(ready, 1)
        reply = app.test_client().get("/games/hashi/api/daily/?day=2026-12-01")
        os.write(1, (reply.json["puzzles"][0]["code"] + " ").encode())
        os._exit(0)
os.write(go, b"." * 8)
for _ in range(8):
    os.wait()
"""


def test_eight_processes_asking_at_once_make_one_row(app, database_url):
    command = [sys.executable, "-c", ASK_WHEN_ALL_ARE_READY, KEY, database_url]
    codes = subprocess.check_output(command, cwd=ROOT, text=True).split()

    [row] = rows(app, Daily)
    assert codes == [row.code] * 8


def test_no_players_route_gives_or_stores_a_later_day(app, ada):
    tomorrow = date(2026, 12, 26)
    with app.app_context():
        coming = [schedule.preview(game, tomorrow, tomorrow)[0] for game in daily_games(tomorrow)]
    paths = [rule.rule for rule in app.url_map.iter_rules() if not rule.arguments]
    hashi_and_site = [path for path in paths if "hashi" in path or "/games/" not in path]
    dailies_apis = [path for path in paths if path.endswith("/api/daily/")]

    for path in {*hashi_and_site, *dailies_apis}:
        for query in ("", "?day=2026-12-26", "?date=2026-12-26", "?month=2026-12"):
            text = ada.get(path + query).get_data().decode(errors="replace")
            assert not [each for each in coming if each.name.code in text], path + query

    assert ada.get("/games/hashi/api/daily/?day=2026-12-26").status_code == 404
    assert ada.get("/games/hashi/?day=2026-12-26").status_code == 404
    assert max(row.day for row in rows(app, Daily)) == date(2026, 12, 25)


def test_a_day_before_a_games_first_is_not_found(app, guest):
    assert guest.get("/games/hashi/api/daily/?day=2026-09-30").status_code == 404
    assert count(app, Daily) == 0


@pytest.fixture
def second_engine(monkeypatch):
    """Return a function that releases a version 2 of Hashi, which makes other puzzles."""
    first = HASHI.engine.versions[1]

    def second(slot, code):
        return first(slot, code[::-1])

    return lambda: monkeypatch.setitem(HASHI.engine.versions, 2, second)


def test_a_second_engine_version_leaves_todays_puzzle_as_it_was(
    guest, make_app, clock, second_engine
):
    before = todays_name(guest)
    second_engine()
    ada = Player.sign_up(make_app(), "Ada")

    assert todays_name(ada.client) == before
    assert ada.solve()["daily"]
    clock.shift(daily.ONE_DAY)
    assert todays_name(ada.client)["engine"] == 2


def test_a_dropped_engine_version_gets_a_new_row_beside_the_old(
    app, ada, make_app, second_engine, monkeypatch
):
    ada.solve()
    second_engine()
    monkeypatch.delitem(HASHI.engine.versions, 1)
    bo = Player.sign_up(make_app(), "Bo")

    assert bo.solve()["field"] == 1
    assert [row.engine for row in rows(app, Daily) if row.game == "hashi"] == [1, 2]


def test_a_dailys_puzzle_is_generated_once_and_listing_generates_none(app, ada, bo, monkeypatch):
    make, made = HASHI.engine.versions[1], []
    body = solve_of(app, "hashi", todays_name(ada.client))

    def counting(slot, code):
        made.append(slot)
        return make(slot, code)

    monkeypatch.setitem(HASHI.engine.versions, 1, counting)
    ada.get("/dailies/")
    ada.get("/games/hashi/api/daily/?day=2026-12-01")
    assert made == []

    assert ada.post_result(body).json["daily"]
    assert bo.post_result(body).json["daily"]
    assert made == [Slot(10)]
