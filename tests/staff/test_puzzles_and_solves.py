import html
import re
from datetime import timedelta

import pytest

from tests.support.databases import count, rows
from tests.support.results import HASHI, TODAY, derived_rows
from uo.catalog import GAMES
from uo.models import Daily, Result, ShownPuzzle, User, db
from uo.puzzles import schedule
from uo.scoring import summaries

TOMORROW = TODAY + timedelta(days=1)
BOARD = "/games/hashi/boards/"


def foretold(app, slug):
    with app.app_context():
        [only] = schedule.preview(GAMES[slug], TOMORROW, TOMORROW)
        return only


def open_ahead(staff, slug, slot, day=TOMORROW):
    return staff.post("/admin/schedule/open/", data={"game": slug, "day": day, "slot": slot})


def totals(app, player):
    with app.app_context():
        return summaries.totals_of(db.session.get_one(User, player.id), HASHI)


def test_the_schedule_stores_nothing_and_gives_nothing_away(app, staff):
    page = staff.get(f"/admin/schedule/?day={TOMORROW}").text
    for game in GAMES.values():
        if game.has_daily:
            coming = foretold(app, game.slug)
            assert game.title in page
            assert coming.name.code not in page
            assert not coming.library_id or coming.library_id not in re.findall(r"[\w-]+", page)
    assert count(app, Daily) == count(app, ShownPuzzle) == 0
    for day, status in (("0001-01-01", 200), ("9999-12-31", 404), ("soon", 400)):
        assert staff.get(f"/admin/schedule/?day={day}").status_code == status


def test_opening_a_later_day_is_logged_and_unranks_that_solve(app, staff, ada, clock):
    name = foretold(app, "hashi").name
    assert open_ahead(staff, "hashi", "99").status_code == 404
    assert open_ahead(staff, "hashi", name.slot.key, TODAY).status_code == 400
    assert name.code in open_ahead(staff, "hashi", name.slot.key).text
    log = staff.get("/admin/log/").text
    assert f"Opened the Hashi daily of {TOMORROW}" in log
    assert name.code not in log
    assert count(app, Daily) == 0

    staff.solve(name=name.as_json())
    assert name.code not in staff.get(f"/admin/players/{staff.id}/").text
    clock.shift(timedelta(days=1))
    assert staff.solve().items() >= {"timing": "unranked", "daily": True, "streak": 1}.items()
    assert ada.solve()["timing"] == "verified"


@pytest.mark.parametrize("slug", ["griddles", "chess"])
def test_a_retired_puzzle_leaves_the_schedule_until_reinstated(app, staff, slug):
    def send(verb, picture):
        return staff.post(f"/admin/library/{verb}/", data={"game": slug, "picture": picture})

    picture = foretold(app, slug).library_id
    assert send("retire", "\0").status_code == 404
    assert send("reinstate", "\0").status_code == 400
    assert [send("retire", f" {picture} ").status_code for _ in range(2)] == [302, 400]
    assert f"<p>{picture}</p>" in staff.get(f"/admin/library/?game={slug}").text
    assert foretold(app, slug).library_id != picture
    send("reinstate", picture)
    assert foretold(app, slug).library_id == picture


def test_boards_streaks_and_ratings_follow_each_ruling(app, staff, ada, guest, clock):
    def rule(ruling):
        return staff.post(f"/admin/solves/{result.id}/{ruling}/?list=player").status_code

    def standing():
        own = totals(app, ada)
        return "Ada" in guest.get(f"{BOARD}?day={TODAY}").text, own.streak, own.rated

    assert ada.solve(seconds=1)["timing"] == "held"
    [result] = rows(app, Result)
    clock.shift(timedelta(days=1))
    assert "1 held solve" in staff.get("/admin/").text
    replay = re.search('href="([^"]+)">Replay', staff.get("/admin/held/").text)[1]
    assert staff.get(html.unescape(replay)).status_code == 200
    assert standing() == (False, 1, 0)

    assert (rule("strike"), standing()) == (302, (False, 0, 0))
    assert (rule("release"), rule("strike")) == (400, 400)
    assert (rule("restore"), standing()) == (302, (False, 1, 0))
    assert (rule("release"), standing()) == (302, (True, 1, 1))
    assert "Nothing is waiting" in staff.get("/admin/held/").text
    assert (rule("strike"), standing()) == (302, (False, 0, 0))
    assert (rule("restore"), standing()) == (302, (True, 1, 1))
    with app.app_context():
        kept = derived_rows()
        summaries.rebuild()
        assert derived_rows() == kept
