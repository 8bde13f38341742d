import re
from datetime import UTC, date, datetime

import pytest

from tests.support.puzzles import each_game
from uo.catalog import GAMES
from uo.lib.months import Month
from uo.puzzles.sources import source_of

SWAP = {"HX-Request": "true"}


def listed(client, month, slug="hashi"):
    return client.get(f"/games/{slug}/api/archive/?month={month}").json["days"]


def name_of(day):
    return {key: day[key] for key in ("size", "difficulty", "code", "engine")}


def test_months_add_across_years_and_lay_out_from_monday():
    assert str(Month(2026, 12) + 1) == "2027-01"
    assert str(Month(2027, 1) - 13) == "2025-12"
    leap_february = Month.read("2028-02")
    assert leap_february.last == date(2028, 2, 29)
    assert leap_february.weeks[0][:3] == [None, date(2028, 2, 1), date(2028, 2, 2)]


@each_game([game for game in GAMES.values() if game.exists_on(date(2026, 12, 1))])
def test_a_month_has_no_gaps_and_runs_no_generator(guest, game, monkeypatch):
    if game.source != "positions":  # which are looked up, for the rating in their label
        monkeypatch.setattr(type(source_of(game)), "make", lambda *_: pytest.fail("generated"))

    days = listed(guest, "2026-12", game.slug)

    assert [day["date"] for day in days] == [f"2026-12-{n:02}" for n in range(24, 0, -1)]
    played = guest.get(f"/games/{game.slug}/api/daily/?day=2026-12-24").json["puzzles"]
    assert played == [name_of(days[0])]
    assert guest.get(f"/games/{game.slug}/archive/").text.count("data-day=") == 24


@pytest.mark.parametrize(
    ("settings", "first"),
    [({}, "2026-10-22"), ({"ARCHIVE_FROM": "2020-01-01"}, "2026-10-20")],
)
def test_it_starts_at_the_latest_of_its_bounds(make_app, settings, first):
    assert listed(make_app(**settings).test_client(), "2026-10")[-1]["date"] == first


def test_a_month_out_of_range_is_empty_or_not_found(guest):
    for month in ("0001-01", "2026-09", "2027-01", "9999-12"):
        assert listed(guest, month) == []
        assert guest.get(f"/games/hashi/archive/?month={month}").status_code == 404


def test_a_malformed_month_is_refused(guest):
    for month in ("", "2026", "2026-13", "2026-1", "0000-01", "2026-12-01", "٢٠٢٦-12"):
        for path in ("api/archive", "archive"):
            reply = guest.get(f"/games/hashi/{path}/?month={month}")
            assert (reply.status_code, "YYYY-MM" in reply.text) == (400, True)


def test_on_the_first_of_a_month_it_opens_on_the_last(guest, clock):
    clock.move_to(datetime(2027, 1, 1, 18, tzinfo=UTC))
    assert guest.get("/games/hashi/api/archive/").json["month"] == "2026-12"
    assert 'rel="next"' not in guest.get("/games/hashi/archive/").text


def test_an_archive_with_no_day_yet_says_so(make_app):
    page = make_app(ARCHIVE_FROM="2027-06-01").test_client().get("/games/hashi/archive/")
    assert "Nothing here yet" in page.text


def test_solves_are_marked_for_their_player_and_join_no_streak(ada, bo, clock):
    ada.solve()
    clock.move_to(datetime(2026, 12, 28, 18, tzinfo=UTC))
    late, given_up = map(name_of, listed(ada, "2026-12")[:2])

    reply = ada.solve(name=late)
    ada.post_result({**given_up, "outcome": "gave-up", "seconds": 5})

    assert (reply["daily"], reply["streak"]) == (False, 0)
    solved = ["2026-12-27", "2026-12-25"]
    assert [day["date"] for day in listed(ada, "2026-12") if day["solved"]] == solved
    page = ada.get("/games/hashi/archive/").text
    assert re.findall(r'is-solved"[^>]*data-day="(.*?)"', page) == solved[::-1]
    assert not any(day["solved"] for day in listed(bo, "2026-12"))


def test_a_swap_gets_the_month_alone(guest):
    partial = guest.get("/games/hashi/archive/?month=2026-11", headers=SWAP)
    assert "November 2026" in partial.text
    assert "<html" not in partial.text
    assert "HX-Request" in partial.vary
