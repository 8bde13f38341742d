"""Set puzzles: who sees what is due, how each member got on, and the download."""

import csv
import html
import io
import re
from datetime import timedelta
from urllib.parse import parse_qsl

import pytest

from tests.support.contents import contents
from tests.support.players import Player
from uo.catalog import GAMES
from uo.engines.interface import Slot
from uo.lib import spreadsheets
from uo.puzzles import drawing

SETS, SET = "/leagues/1/sets/", "/leagues/1/sets/1/"


@pytest.fixture
def enrol(app, ada):
    """Sign a pupil up, into the league that Ada runs from outside its standings."""
    ada.post("/leagues/", data={"name": "7B"})
    ada.post("/leagues/1/standings/", data={"out": "1"})
    invite = re.search(r"/leagues/join/\w+/", ada.get("/leagues/1/").text)[0]

    def enrol(name):
        pupil = Player.sign_up(app, name)
        pupil.post(invite)
        return pupil

    return enrol


def set_puzzles(owner, *kinds, **form):
    puzzles = {f"puzzle-{number}": kind for number, kind in enumerate(kinds, 1)}
    return owner.post(SETS, data={"due": "2026-12-26"} | puzzles | form)


def due_on(page):
    """The puzzles that a page puts before a pupil, named as a board names them."""
    links = re.findall(r'<a data-game="\S+" href="/games/\S+/\?(.*?)#set-', page.text)
    queries = [dict(parse_qsl(html.unescape(link))) for link in links]
    return [
        {
            **Slot.from_key(each["slot"])._asdict(),
            "code": each["code"],
            "engine": int(each["engine"]),
        }
        for each in queries
    ]


def rows_for(owner, *columns):
    text = owner.get(f"{SET}results.csv").data.decode("utf-8-sig")
    return [tuple(row[each] for each in columns) for row in csv.DictReader(io.StringIO(text))]


def save(pupil, name, log):
    body = name | {"day": None, "revision": 0, "save": {"log": log, "milliseconds": 42_000}}
    headers = {"X-CSRFToken": pupil.token}
    assert pupil.client.put("/games/hashi/api/attempt/", json=body, headers=headers).json[
        "revision"
    ]


def test_the_owner_sees_how_each_member_got_on(ada, enrol, clock):
    prompt, late, quitter, starter, idler = map(enrol, ("=Bo", "Cy", "Di", "Ed", "Zoë"))
    set_puzzles(ada, "hashi:7", title="+1 for effort")
    [name] = due_on(prompt.get("/dailies/"))
    assert (due_on(idler.get("/")), due_on(ada.get("/"))) == ([name], [])
    quitter.post_result(name | {"outcome": "gave-up", "seconds": 30})
    quitter.solve(name=name)
    save(starter, name, [[1000, 0, 1]])
    save(idler, name, [])
    clock.shift(timedelta(days=1))
    prompt.solve(name=name, hints=2)
    clock.shift(timedelta(days=1))
    assert "Was due yesterday" in late.get("/dailies/").text
    late.solve(name=name, seconds=200)

    assert rows_for(ada, "Name", "Status", "Late", "Seconds", "Hints") == [
        ("'=Bo", "Finished", "No", "120", "2"),
        ("Cy", "Finished", "Yes", "200", "0"),
        ("Di", "Gave up", "No", "30", "0"),
        ("Ed", "Begun", "", "42", ""),
        ("Zoë", "Not begun", "", "", ""),
    ]
    assert rows_for(ada, "Set")[0] == ("'+1 for effort",)
    unfinished = ada.get(f"{SET}?only=unfinished").text
    assert "2 finished, 1 gave up, 1 begun, 1 not begun" in unfinished.replace("&nbsp;", " ")
    assert re.findall('"row"><bdi>(.*?)<', unfinished) == ["Di", "Ed", "Zoë"]
    assert [len(due_on(each.get("/"))) for each in (late, quitter, starter)] == [0, 0, 1]

    ada.post(f"{SET}due/", data={"due": "2026-12-27"})
    assert rows_for(ada, "Late")[1] == ("No",)
    clock.shift(timedelta(days=8))
    assert due_on(idler.get("/")) == []


def test_a_member_sees_only_their_own_line_and_an_outsider_nothing(ada, bo, enrol):
    pupil, _ = enrol("Cy"), enrol("Dilys")
    set_puzzles(ada, "hashi:7")

    page = pupil.get(SET).text

    assert ("Not begun" in page, "Dilys" in page) == (True, False)
    for who, status in ((pupil, 403), (bo, 404)):
        assert who.get(f"{SET}results.csv").status_code == status
        assert set_puzzles(who, "hashi:7").status_code == status
    bo.post("/leagues/", data={"name": "Mine"})
    assert bo.get("/leagues/2/sets/1/").status_code == 404
    assert bo.post("/leagues/2/sets/1/delete/").status_code == 404


def test_a_bad_set_is_refused_and_a_set_goes_with_its_league(app, ada, enrol):
    for kinds, due, cause in (
        ([], "2026-12-26", "1 to 5 puzzles"),
        (["hashi:99"], "2026-12-26", "not on offer"),
        (["hashi:7"], "2026-12-24", "must be today, or within a year"),
    ):
        assert cause in set_puzzles(ada, *kinds, due=due).text
    assert set_puzzles(ada, "hashi:7").location == SET
    ada.post("/leagues/1/delete/")
    assert contents(app)["set_puzzles"] == []


def test_a_puzzle_of_any_game_can_be_set_and_is_matched_with_its_result(ada, enrol):
    pupil = enrol("Bo")
    for slug, game in GAMES.items():
        set_puzzles(ada, f"{slug}:{game.engine.slots[-1].key}")
        [name] = due_on(pupil.get("/"))
        assert pupil.post_result(name | {"outcome": "gave-up", "seconds": 5}, slug).json["ok"]
    assert due_on(pupil.get("/")) == []


def test_a_picture_that_was_met_or_set_before_comes_last(ada, enrol, monkeypatch):
    pupil, slot = enrol("Bo"), GAMES["griddles"].engine.slots[0]
    stock = drawing._stock(drawing.Kind(GAMES["griddles"], slot))[:5]
    monkeypatch.setattr(drawing, "_stock", lambda _kind: stock)
    for code in stock[:2]:
        met = {**slot._asdict(), "code": code, "engine": 1, "outcome": "gave-up", "seconds": 5}
        pupil.post_result(met, "griddles")

    set_puzzles(ada, *[f"griddles:{slot.key}"] * 2)
    set_puzzles(ada, f"griddles:{slot.key}")

    assert sorted(name["code"] for name in due_on(pupil.get("/"))) == sorted(stock[2:])


def test_text_stays_text_in_a_spreadsheet():
    written = spreadsheets.write([["=1", "+1", "-1", "@1", "\t=1", 'Zoë, "Z"', -1, None]])
    assert written.decode() == '\ufeff\'=1,\'+1,\'-1,\'@1,\'\t=1,"Zoë, ""Z""",-1,\r\n'
