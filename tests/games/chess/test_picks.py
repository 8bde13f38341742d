"""Which chess puzzle a day gets."""

from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, date, datetime, timedelta
from multiprocessing import get_context

import pytest
import time_machine

from tests.games.chess import samples
from tests.support.databases import configured_app
from uo import daily
from uo.catalog import GAMES
from uo.engines.chess.bundle import bundled_in
from uo.engines.interface import Slot
from uo.models import db
from uo.puzzles import chess_puzzles, schedule
from uo.puzzles.sources import source_of

CHESS = GAMES["chess"]
TODAY = date(2026, 12, 25)


def codes(app, first=CHESS.since, last=TODAY):
    with app.app_context():
        days = schedule.dailies_between(CHESS, first, last)
    return [(day, each.name.code) for day, dailies in days.items() for each in dailies]


def foretold(app, first=CHESS.since, last=TODAY):
    with app.app_context():
        return [(each.day, each.name.code) for each in schedule.preview(CHESS, first, last)]


def secret_order(band, extra=()):
    ids = [
        chess_puzzle.id for chess_puzzle in (*bundled_in(band), *extra) if chess_puzzle.turns > 1
    ]
    return sorted(ids, key=lambda code: daily.seed("chess", band, code))


def test_day_n_takes_place_n_of_its_band_and_is_labelled_with_its_rating(app):
    with app.app_context():
        [today] = schedule.dailies_on(CHESS, TODAY)
        code = secret_order("medium")[(TODAY - CHESS.since).days]
        assert today.name.code == code
        assert today.label == f"Medium · {chess_puzzles.find(code).rating}"


def test_between_the_switches_the_band_is_drawn_by_weight(app):
    ends = {"beginner": 10, "easy": 35, "medium": 70, "hard": 90, "expert": 100}
    with app.app_context():
        for day in daily.days_from(CHESS.since, date(2027, 10, 1)):
            roll = daily.seed("chess", "band", day.isoformat()) % 100
            band = next(band for band, end in ends.items() if roll < end)
            assert source_of(CHESS).normal_slot(day) == Slot(None, band)


def test_no_puzzle_returns_within_1095_days_though_a_pool_wraps_round(app, clock):
    clock.shift(timedelta(days=4 * 365))
    last_shown = {}
    for day, code in codes(app, last=date(2030, 12, 1)):
        assert (day - last_shown.get(code, date.min)).days > 1095
        last_shown[code] = day
    assert len(last_shown) > 1300


def test_another_key_gives_another_order(app, make_app):
    assert len(set(foretold(app)) & set(foretold(make_app(SECRET_KEY="another-example-key")))) < 5


def open_day(url, day):
    with time_machine.travel(datetime(2026, 12, 25, 18, tzinfo=UTC)):
        return codes(configured_app(url), day, day)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_eight_processes_opening_days_out_of_order_agree_with_one_in_order(app, database_url):
    expected = foretold(app)
    with app.app_context():
        db.engine.dispose()
    days = [TODAY - timedelta(days=back) for back in (30, 0, 70, 1, 0, 85, 12, 50)]
    with ProcessPoolExecutor(8, mp_context=get_context("fork")) as pool:
        opened = list(pool.map(open_day, [database_url] * 8, days))
    assert {pick for picks in opened for pick in picks} <= set(expected)
    assert codes(app) == expected


def test_a_retired_puzzle_keeps_its_place_and_the_next_stands_in(app):
    before = foretold(app, TODAY - timedelta(days=2))
    with app.app_context():
        source_of(CHESS).retire(before[1][1])
        db.session.commit()
        following = secret_order("medium")[(TODAY - CHESS.since).days + 1]
    after = [code for _, code in codes(app, TODAY - timedelta(days=2))]
    assert after == [before[0][1], before[2][1], following]


def test_a_pool_that_runs_out_gives_the_one_used_longest_ago(app, monkeypatch):
    three = [chess_puzzle for chess_puzzle in bundled_in("hard") if chess_puzzle.turns > 1][:3]
    monkeypatch.setattr(
        chess_puzzles, "bundled_in", lambda band: three if band == "hard" else bundled_in(band)
    )
    ids = {chess_puzzle.id for chess_puzzle in three}
    hard = [code for _, code in codes(app) if code in ids]
    assert len(set(hard[:3])) == 3
    assert hard[3:] == hard[:-3]


def test_an_import_joins_the_order_under_any_key_and_moves_no_stored_day(app, make_app):
    stored = codes(app)
    samples.import_into(app, samples.database(samples.SAMPLES))
    assert codes(make_app()) == stored

    rekeyed = make_app(SECRET_KEY="another-example-key")
    with rekeyed.app_context():
        expected = secret_order("medium", [samples.CASTLING, samples.ROOK_ON_E1])
        assert not chess_puzzles.is_ordered()
        assert chess_puzzles.daily_pool("medium", 10_000) == expected
    rekeyed.test_cli_runner().invoke(args=["chess", "reorder"])
    with rekeyed.app_context():
        assert chess_puzzles.is_ordered()
        assert chess_puzzles.daily_pool("medium", 10_000) == expected
