"""Which picture a day gets."""

import multiprocessing
import random
from datetime import UTC, date, datetime, timedelta
from itertools import groupby, pairwise

import pytest
import time_machine

from tests.support.databases import configured_app, count, rows
from tests.support.players import Player, todays_name
from tests.support.puzzles import PICTURE_GAMES, each_game
from uo import daily
from uo.catalog import GAMES
from uo.content.shelving import read_stock, write_stock
from uo.engines.interface import Made, Slot
from uo.engines.library import Picture, library_of
from uo.lib.refusal import Refusal
from uo.models import Daily, Result, db
from uo.puzzles import schedule
from uo.puzzles.sources import source_of

GRIDDLES = GAMES["griddles"]
SINCE = GRIDDLES.since
TODAY = date(2026, 12, 25)
THREE_YEARS_ON = datetime(2029, 10, 1, 18, tzinfo=UTC)


def opened(app, first=SINCE, last=TODAY, game=GRIDDLES):
    with app.app_context():
        days = schedule.dailies_between(game, first, last)
    return [each for dailies in days.values() for each in dailies]


def foretold(app, first=SINCE, last=TODAY):
    with app.app_context():
        return schedule.preview(GRIDDLES, first, last)


def picks(dailies):
    return [(each.day, each.name, each.library_id) for each in dailies]


def shortest_return(dailies, key):
    """The fewest days between two dailies that are the same by `key`."""
    alike = (list(group) for _, group in groupby(sorted(dailies, key=key), key))
    return min((b.day - a.day).days for group in alike for a, b in pairwise(group))


@pytest.fixture
def change_library(monkeypatch, tmp_path_factory):
    """Put a changed copy in the place of the Griddles library, as a new release would."""

    def change(restocked):
        library, folder = library_of("griddles"), tmp_path_factory.mktemp("library")
        for slot in GRIDDLES.lineup:
            stock = read_stock(library.shelf(slot.size).folder)
            write_stock(folder / str(slot.size), restocked(stock))
        monkeypatch.setattr(library, "folder", folder)

    return change


@each_game(PICTURE_GAMES)
def test_in_three_years_no_picture_or_subject_returns_early(app, clock, game):
    clock.move_to(THREE_YEARS_ON)
    dailies = opened(app, game.since, THREE_YEARS_ON.date(), game)

    def picture(each):
        shelf = library_of(game.slug).shelf(each.name.slot.size)
        return shelf.pictures[shelf.place_of(each.name.code)]

    assert all(picture(each).id == each.library_id for each in dailies)
    assert shortest_return(dailies, lambda each: (each.name.slot, each.library_id)) > 365
    assert shortest_return(dailies, lambda each: picture(each).subject) > 120


def test_the_first_day_takes_the_head_of_the_secret_order(app):
    first = opened(app, SINCE, SINCE)[0]
    with app.app_context():
        ids = library_of("griddles").shelf(10).places
        assert first.library_id == min(
            ids, key=lambda id_: daily.seed("griddles", "order", 10, id_)
        )
        assert first.name.code[:3] == daily.code("griddles", "2026-10-01", "salt", length=3)


def test_two_keys_give_different_orders(make_app):
    ours, theirs = foretold(make_app()), foretold(make_app(SECRET_KEY="another-example-key"))
    assert sum(a.library_id == b.library_id for a, b in zip(ours, theirs, strict=True)) < 5


def test_days_opened_out_of_order_get_the_picks_that_they_would_in_order(app):
    expected = picks(foretold(app))
    for day in random.Random(1).sample(list(daily.days_from(SINCE, TODAY)), 12):
        opened(app, day, day)
    assert picks(opened(app)) == expected


def open_with_the_others(url, day, start):
    app = configured_app(url)
    with time_machine.travel(THREE_YEARS_ON):
        start.wait(timeout=120)
        opened(app, day, day)


def test_eight_processes_at_once_get_the_picks_that_one_would(make_app, database_url):
    processes = multiprocessing.get_context("fork")
    start = processes.Barrier(8)
    days = [TODAY - timedelta(days=10 * (number // 2)) for number in range(8)]
    workers = [
        processes.Process(target=open_with_the_others, args=(database_url, day, start))
        for day in days
    ]
    expected = picks(foretold(make_app()))
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0] * 8
    app = make_app()
    assert count(app, Daily) == len(expected)
    assert picks(opened(app)) == expected


def test_later_days_are_foretold_truly_and_not_stored(app, clock):
    later = TODAY + timedelta(days=30)
    shown = app.test_cli_runner().invoke(args=["daily", "show", "--date", str(later)])
    assert count(app, Daily) == 0
    clock.shift(timedelta(days=30))
    [stored] = opened(app, later, later)
    assert [stored.name.code, stored.library_id] in [
        line.split()[-2:] for line in shown.stdout.splitlines()
    ]


def test_a_reordered_library_leaves_each_day_its_picture_and_its_solves(
    make_app, ada, change_library
):
    ada.solve("griddles")
    before = opened(ada.app)
    change_library(lambda stock: stock[::-1])
    app = make_app()
    after = opened(app)
    assert [(each.id, each.identity) for each in after] == [(e.id, e.identity) for e in before]
    for each in after:
        assert source_of(GRIDDLES).make(each.name).puzzle["picture"] == each.library_id
    assert [row.code for row in rows(app, Daily)] == [each.name.code for each in after]
    assert Player.sign_in(app, "Ada").solve("griddles")["streak"] == 1
    assert count(app, Result) == 1


def test_a_retired_picture_stays_on_its_days_and_gets_no_more(app, change_library):
    halfway = date(2026, 11, 15)
    stored = opened(app, last=halfway)
    retired = {each.library_id for each in foretold(app)}
    change_library(lambda stock: [(p._replace(retired=p.id in retired), m) for p, m in stock])
    dailies = opened(app)
    assert dailies[: len(stored)] == stored
    assert not retired & {each.library_id for each in dailies[len(stored) :]}


def retire(app, *pictures, game=GRIDDLES):
    with app.app_context():
        for picture in pictures:
            source_of(game).retire(picture)
        db.session.commit()


def test_a_picture_that_staff_retire_keeps_its_days_and_gets_no_more(app):
    stored = opened(app, last=date(2026, 11, 15))
    retired = {each.library_id for each in foretold(app)}
    retire(app, *retired)
    dailies = opened(app)
    assert dailies[: len(stored)] == stored
    assert not retired & {each.library_id for each in dailies[len(stored) :]}


def test_a_retirement_is_one_games_may_be_repeated_and_can_be_undone(app):
    expected = picks(foretold(app))
    picture = expected[0][-1]
    retire(app, picture, picture)
    assert picks(foretold(app)) != expected
    with app.app_context():
        assert source_of(GAMES["low-poly"]).retired() == set()
        source_of(GRIDDLES).reinstate(picture)
        db.session.commit()
    assert picks(foretold(app)) == expected


def test_neither_an_unknown_picture_nor_a_sizes_last_can_be_retired(app, change_library):
    change_library(lambda _: [(Picture(id_, id_), Made({}, [])) for id_ in "ab"])
    retire(app, "a")
    with pytest.raises(Refusal, match="last picture at 10×10"):
        retire(app, "b")
    for game in (GRIDDLES, GAMES["hashi"]):
        with pytest.raises(Refusal, match="nothing with that id"):
            retire(app, "c", game=game)


def test_a_day_whose_picture_is_gone_says_so(app, guest, change_library):
    yesterday = TODAY - timedelta(days=1)
    [lost] = opened(app, yesterday, yesterday)
    change_library(lambda stock: [item for item in stock if item[0].id != lost.library_id])
    refused = guest.get(f"/games/griddles/api/daily/?day={yesterday}")
    assert (refused.status_code, "removed" in refused.json["error"]) == (404, True)
    archive = guest.get("/games/griddles/archive/").text
    assert f'data-day="{yesterday}"' not in archive
    assert f'data-day="{yesterday - timedelta(days=1)}"' in archive


def test_today_gets_a_stand_in_for_a_picture_that_is_gone(app, ada, change_library, caplog):
    [today] = opened(app, TODAY)
    change_library(lambda stock: [item for item in stock if item[0].id != today.library_id])
    [stand_in] = opened(app, TODAY)
    assert stand_in.id != today.id
    assert opened(app, TODAY) == [stand_in]
    assert ada.solve("griddles")["streak"] == 1
    assert f"The picture {today.library_id}, the Griddles daily of {TODAY}" in caplog.text


def test_a_library_too_small_to_rest_goes_round_oldest_first(app, change_library):
    change_library(lambda _: [(Picture(id_, "letter"), Made({}, [])) for id_ in "abcd"])
    shown = [each.library_id for each in opened(app) if each.name.slot == Slot(15, "medium")]
    assert sorted(shown[:4]) == list("abcd")
    assert shown[4:] == shown[:-4]


@each_game(PICTURE_GAMES)
def test_a_picture_solved_in_endless_still_counts_as_the_daily(ada, clock, game):
    tomorrow = TODAY + timedelta(days=1)
    with ada.app.app_context():
        [coming] = schedule.preview(game, tomorrow, tomorrow)
    early = coming.name._replace(code="ZZZ" + coming.name.code[3:]).as_json()
    assert not ada.solve(game.slug, early)["daily"]
    clock.shift(timedelta(days=1))
    reply = ada.solve(game.slug)
    assert (reply["daily"], reply["streak"]) == (True, 1)


def test_two_codes_for_one_picture_are_one_puzzle(ada):
    name = todays_name(ada.client, "griddles")
    assert ada.solve("griddles", name | {"code": "ZZZ" + name["code"][3:]})["daily"]
    ada.solve("griddles", name)
    assert count(ada.app, Result) == 1
