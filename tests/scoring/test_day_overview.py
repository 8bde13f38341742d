"""The Dailies page as the server sends it, which is all that a browser without script gets."""

import gzip
import json
import random
import re
from datetime import UTC, date, datetime

from flask import template_rendered
from sqlalchemy import event

from tests.support.dailies import SLUGS, TODAY, days_ago, plant_results, strike
from tests.support.players import Player, todays_name
from uo import daily
from uo.catalog import daily_games
from uo.models import Timing, db
from uo.puzzles import schedule
from uo.scoring import summaries


def sent_to(client):
    return json.loads(re.search(r'id="overview">(.*?)</script>', client.get("/dailies/").text)[1])


def figures(client):
    return dict(re.findall(r'data-figure="(\w+)">(.*?)<', client.get("/dailies/").text))


def noon_on(day):
    return datetime(day.year, day.month, day.day, 18, tzinfo=UTC)


def queries_for(app, client):
    client.get("/dailies/")
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", note)
    client.get("/dailies/")
    event.remove(engine, "before_cursor_execute", note)
    return len(statements)


def test_a_guests_page_is_rendered_once_a_day(app, guest, clock):
    rendered = []
    with template_rendered.connected_to(lambda _, template, **__: rendered.append(template), app):
        plain = guest.get("/dailies/")
        zipped = guest.get("/dailies/?done=1", headers={"Accept-Encoding": "gzip"})
        assert len(rendered) == 1
    assert gzip.decompress(zipped.data) == plain.data
    assert "Set-Cookie" not in plain.headers
    assert {"HX-Request", "Accept-Encoding"} <= set(zipped.vary)
    assert queries_for(app, guest) == 0

    clock.move_to(datetime(2026, 12, 26, 6, tzinfo=UTC))
    assert sent_to(guest)["day"] == "2026-12-26"


def test_a_kept_page_goes_only_to_those_it_was_made_for(guest, ada):
    assert sent_to(ada)["account"]["user"] == ada.id
    assert sent_to(guest)["account"] is None
    assert sent_to(ada)["account"]["user"] == ada.id
    assert "<html" not in guest.get("/dailies/", headers={"HX-Request": "true"}).text
    assert "<html" in guest.get("/dailies/").text
    assert "puzzles.example" in guest.get("/dailies/", base_url="http://puzzles.example").text
    assert "puzzles.example" not in guest.get("/dailies/").text


def test_queries_grow_neither_with_history_nor_with_games(app, ada, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schedule, "games_on", lambda day: daily_games(day)[:1])
        with_one_game = queries_for(app, ada)
    plant_results(app, ada.id, days_ago(*range(30)))
    assert queries_for(app, ada) == with_one_game == 3


def test_rows_show_what_the_referee_knows(ada):
    first, second, third, fourth = SLUGS[:4]
    ada.solve(first, seconds=130)
    ada.solve(second, moves=None)
    ada.post_result({**todays_name(ada, third), "outcome": "gave-up", "seconds": 9}, third)

    page = ada.get("/dailies/").text

    assert re.findall(r'"state">(.*?)</span>\s*<span class="time">(.*?)<', page)[:4] == [
        ("Solved", "2:10"),
        ("Solved", ""),
        ("Given up", ""),
        ("Not started", ""),
    ]
    assert re.search(r'id="play-next".*?href="(.*?)"', page, re.S)[1] == f"/games/{fourth}/"
    assert figures(ada) == {"done": f"2/{len(SLUGS)}", "streak": "1", "best": "1", "sweeps": "0"}


def test_the_last_solve_makes_a_sweep_and_a_strike_undoes_it(app, ada):
    plant_results(app, ada.id, days_ago(1, 2, 3), SLUGS[:1])
    plant_results(app, ada.id, [TODAY], SLUGS[1:])
    ada.solve(SLUGS[0])
    before = sent_to(ada)["account"]
    assert (before["streak"], before["best"], before["sweeps"]) == (4, 4, 1)

    strike(app, ada.id, TODAY, SLUGS[0])
    strike(app, ada.id, *days_ago(1), SLUGS[0])

    after = sent_to(ada)["account"]
    assert (after["streak"], after["best"], after["sweeps"]) == (1, 2, 0)
    assert after["edition"] != before["edition"]
    assert "Not counted</span>" in ada.get("/dailies/").text
    assert ada.get("/dailies/api/log/").json["struck"] == {SLUGS[0]: ["2026-12-24", "2026-12-25"]}


def test_tallies_kept_solve_by_solve_agree_with_the_days_and_a_rebuild(app, ada, bo, clock):
    days = sorted(random.Random(5).sample(days_ago(*range(-13, 1)), 10))
    plant_results(app, bo.id, days_ago(0, 1))
    for count, day in enumerate(days, 1):
        clock.move_to(noon_on(day))
        ada.solve(moves=None)
        account = sent_to(ada)["account"]
        assert account["streak"] == daily.streak(days[:count], day)
        assert account["best"] == daily.best_streak(days[:count])
    kept = figures(ada), figures(bo)

    with app.app_context():
        summaries.rebuild()

    assert (figures(ada), figures(bo)) == kept


def test_a_solve_overtaken_at_midnight_still_joins_the_streak(ada, clock):
    for day, slug in zip(days_ago(-2, -1), SLUGS[:2], strict=True):
        clock.move_to(noon_on(day))
        ada.solve(slug, moves=None)
    clock.move_to(noon_on(*days_ago(-2)))
    assert figures(ada)["streak"] == "2"


def test_any_of_three_dailies_counts_for_an_early_day(app, clock):
    clock.move_to(noon_on(date(2026, 10, 5)))
    ada = Player.sign_up(app, "Ada")
    gentle, normal, _ = ada.get("/games/hashi/api/daily/").json["puzzles"]
    ada.post_result({**normal, "outcome": "gave-up", "seconds": 9})
    ada.solve(name=gentle)
    assert sent_to(ada)["games"][0]["verdict"]["state"] == "solved"
    assert '"slot">10×10<' in ada.get("/dailies/").text


def test_the_log_reaches_back_400_days_or_over_the_whole_streak(app, guest, clock):
    today = date(2028, 3, 1)
    clock.move_to(noon_on(today))
    ada, bo = Player.sign_up(app, "Ada"), Player.sign_up(app, "Bo")
    plant_results(app, ada.id, days_ago(1, 400, 401, today=today), ["hashi"], timing=Timing.UNTIMED)
    plant_results(app, bo.id, days_ago(*range(1, 421), today=today), ["hashi"])

    entries = ada.get("/dailies/api/log/").json["items"]["hashi"]

    assert entries == {"2027-01-26": {"s": None, "b": "7"}, "2028-02-29": {"s": None, "b": "7"}}
    assert len(bo.get("/dailies/api/log/").json["items"]["hashi"]) == 420
    assert guest.get("/dailies/api/log/").status_code == 401


def test_before_the_first_daily_the_page_says_so(guest, clock):
    clock.move_to(noon_on(date(2026, 9, 1)))
    assert "have not begun" in guest.get("/dailies/").text
