import json
import re
from datetime import timedelta

import pytest
from sqlalchemy import event

from tests.support.databases import rows
from tests.support.players import made_of, todays_name
from tests.support.results import TODAY, new_result, new_user
from uo.catalog import GAMES
from uo.models import Outcome, Result, Timing, User, db
from uo.scoring import leaderboards, summaries
from uo.scoring.summaries.standings import Kind

BOARDS = "/games/hashi/boards/"
ONE_DAY = timedelta(days=1)

only_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


def words(markup):
    return " ".join(re.sub(r"<[^>]+>", " ", markup).split())


def lines(reply):
    return [words(row) for row in re.findall(r"<tr.*?</tr>", reply.text, re.S)[1:]]


def plant(app, **goes):
    with app.app_context():
        for name, go in goes.items():
            new_result(new_user(name), **go)
        summaries.rebuild()


def known(reply):
    return json.loads(re.search(r'id="known".*?>(.*?)</script>', reply.text)[1])


def test_the_days_board_ranks_clean_times_then_hinted_then_untimed(app, guest):
    plant(
        app,
        Untimed={"seconds": 20, "timing": Timing.UNTIMED},
        Hinted={"seconds": 30, "hints": 2},
        Slow={"seconds": 4000},
        Twin={"seconds": 90},
        Other={"seconds": 90},
        Held={"seconds": 1, "timing": Timing.HELD},
        Struck={"seconds": 1, "timing": Timing.STRUCK},
        Quit={"seconds": 1, "outcome": Outcome.GAVE_UP},
        Endless={"seconds": 50, "endless": "10"},
    )
    assert lines(guest.get(BOARDS)) == [
        *("1 Twin 1:30", "1 Other 1:30", "3 Slow 1:06:40"),
        *("4 Hinted 0:30 2 hints", "5 Untimed no time"),
    ]
    assert lines(guest.get(BOARDS + "?board=times"))[:2] == ["1 Endless 0:50", "2 Twin 1:30"]


def test_pages_keep_ties_and_always_show_the_players_own_line(app, ada):
    plant(app, **{f"P{number}": {"seconds": 50 + number // 3} for number in range(44)})
    reply = ada.solve(seconds=58)
    assert (reply["rank"], reply["field"]) == (25, 45)
    first, second, third = (ada.get(f"{BOARDS}?page={number}") for number in (1, 2, 3))
    assert lines(first)[-2:] == ["19 P19 0:56", "25 Ada you 0:58"]
    assert lines(second)[:2] == ["19 P20 0:56", "22 P21 0:57"]
    assert lines(second).count("25 Ada you 0:58") == 1
    assert lines(third)[:2] == ["25 Ada you 0:58", "41 P39 1:03"]
    assert "#25 of 45 38% of solvers beaten" in words(third.text)
    assert ada.get(f"{BOARDS}?page=4").status_code == 404


def test_a_hidden_player_alone_sees_their_line(app, ada, bo):
    ada.solve(seconds=60)
    with app.app_context():
        user = db.session.get(User, ada.id)
        user.is_hidden = True
        summaries.refresh(user)
        db.session.commit()
    ada.solve(name={"size": 7, "difficulty": None, "code": "ABCDEF", "engine": 1})
    assert bo.solve(seconds=90)["rank"] == 1
    for kind in Kind:
        assert "Ada" not in bo.get(f"{BOARDS}?board={kind}").text
    assert lines(ada.get(BOARDS)) == ["1 Bo 1:30", "1 Ada you 1:00"]
    assert "only you see your line" in ada.get(BOARDS).text


def test_places_are_found_for_a_few_players(app):
    with app.app_context():
        ada, bo, absent = new_user("Ada"), new_user("Bo"), new_user("Absent")
        daily_id = new_result(ada, 30, hints=1).daily_id
        new_result(bo, 90)
        summaries.rebuild()
        places = leaderboards.places([daily_id], [ada.id, bo.id, absent.id])
        assert sorted(places, key=places.get) == [(daily_id, bo.id), (daily_id, ada.id)]
        assert (places[daily_id, ada.id].seconds, places[daily_id, ada.id].hints) == (30, 1)


@only_sqlite
def test_counts_streaks_and_ratings_have_boards(app, guest):
    with app.app_context():
        steady, lapsed = new_user("Steady"), new_user("<b>Lapsed")
        for back in range(1, 6):
            new_result(steady, 500, TODAY - back * ONE_DAY)
        for back in range(10, 13):
            new_result(lapsed, 30, TODAY - back * ONE_DAY)
        summaries.rebuild()

    def board(kind):
        return lines(guest.get(f"{BOARDS}?board={kind}"))

    assert board("solved") == board("best-streaks") == ["1 Steady 5", "2 &lt;b&gt;Lapsed 3"]
    assert board("streaks") == ["1 Steady 5"]
    established, provisional = board("ratings")
    assert re.fullmatch(r"1 Steady 1[0-4]\d\d", established)
    assert re.fullmatch(r"2 \S+ 1[5-9]\d\d provisional", provisional)


@only_sqlite
def test_a_past_day_opens_on_its_own_slot_and_links_to_the_archive_only_if_listed(guest):
    monday, three_slots = (guest.get(f"{BOARDS}?day={day}") for day in ("2026-12-21", "2026-10-01"))
    assert "7×7 · 0 solvers" in monday.text
    assert "/games/hashi/?day=2026-12-21" in monday.text
    assert "10×10 · 0 solvers" in three_slots.text
    assert "from the archive" not in three_slots.text
    assert "The day before" not in three_slots.text
    assert "15×15 · 0 solvers" in guest.get(f"{BOARDS}?day=2026-10-01&slot=15").text


@only_sqlite
def test_bad_addresses_are_refused(guest):
    refusals = {
        "boards/?day=25-12": 400,
        "boards/?page=-1": 400,
        "boards/?day=2026-12-26": 404,
        "boards/?day=0001-01-01": 404,
        "boards/?page=999999": 404,
        "boards/?board=%00": 404,
        "boards/?board=times&slot=99": 404,
        "stats/?slot=%00": 404,
    }
    assert {path: guest.get(f"/games/hashi/{path}").status_code for path in refusals} == refusals


@only_sqlite
def test_every_game_has_its_boards_and_stats_whole_or_in_part(ada, guest):
    for game in GAMES.values():
        base = f"/games/{game.slug}/"
        kinds = [kind for kind in Kind if game.has_daily or kind is not Kind.DAY]
        for path in ("boards/", "stats/", *(f"boards/?board={kind}" for kind in kinds)):
            page, part = guest.get(base + path), ada.get(base + path, headers={"HX-Request": "1"})
            assert (page.status_code, part.status_code) == (200, 200), base + path
            assert ("<html" in page.text, "<html" in part.text) == (True, False)
            assert "HX-Request" in page.vary
            assert "Set-Cookie" not in page.headers
        assert "How ratings work" in guest.get(base + "stats/").text
        assert (guest.get(f"{base}boards/?day={TODAY}").status_code == 200) == game.has_daily


def test_stats_add_up_a_slot(app, ada):
    with app.app_context():
        user = db.session.get(User, ada.id)
        for back, seconds in ((1, 100), (2, 200), (10, 5000)):
            new_result(user, seconds, TODAY - back * ONE_DAY, slot="10")
        new_result(user, 20, endless="10", hints=5)
        new_result(user, 9, endless="10", outcome=Outcome.GAVE_UP)
        new_result(user, 45, endless="7")
        summaries.rebuild()
    ada.solve(name=ada.get("/games/hashi/api/daily/?day=2026-12-18").json["puzzles"][0], moves=None)
    page = ada.get("/games/hashi/stats/")
    assert "6 played 5 solved 1:40 best unaided 22:10 mean" in words(page.text)
    assert "2 day streak in Hashi 2 best streak in Hashi 3 days in all" in words(page.text)
    assert "Under 1:15: 1 From 1:15: 0 From 1:30: 1" in words(page.text)
    assert "From 6:00: 1" in words(page.text)
    assert page.text.count('class="solved"') == 3
    assert re.findall(r'<polyline class="(\w+)"', page.text) == ["provisional", "established"]
    assert "1 played 1 solved 0:45 best" in words(ada.get("/games/hashi/stats/?slot=7").text)


@only_sqlite
def test_no_page_asks_more_of_a_longer_history_or_a_larger_field(app, ada):
    def statements():
        asked = []
        with app.app_context():
            engine = db.engine
        event.listen(engine, "before_cursor_execute", lambda *call: asked.append(call[2]))
        for path in ("stats/", *(f"boards/?board={kind}" for kind in Kind)):
            ada.get(f"/games/hashi/{path}")
        return list(asked)

    plant(app, Ada2={})
    ada.solve()
    ada.solve(name={"size": 7, "difficulty": None, "code": "ABCDEF", "engine": 1})
    few = statements()
    with app.app_context():
        for back in range(1, 30):
            new_result(db.session.get(User, ada.id), day=TODAY - back * ONE_DAY)
    plant(app, **{f"P{number}": {"seconds": number + 30} for number in range(50)})
    assert statements() == few


@only_sqlite
def test_chess_counts_solved_missed_and_clean_and_meets_the_puzzles_rating(app, ada, bo):
    name = todays_name(ada.client, "chess")
    ada.solve("chess", mistakes=1, moves=None)
    bo.post_result(name | {"outcome": "gave-up", "seconds": 30}, "chess")
    assert "1 played 1 solved 0 missed 0 solved cleanly" in words(
        ada.get("/games/chess/stats/").text
    )
    assert "1 played 0 solved 1 missed 0 solved cleanly" in words(
        bo.get("/games/chess/stats/").text
    )
    rating = made_of(app, "chess", name)["puzzle"]["rating"]
    assert [(result.opponent, result.score) for result in rows(app, Result)] == [(rating, 0)] * 2
