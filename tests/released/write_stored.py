"""Play for a week on the release in the working folder, and write all that it stores to `stored/`.

Run it in a checkout of commit 2c4313e, with `PYTHONPATH=.`, so that `uo` and `tests` are that
commit's. It needs Chromium, Node, `pg_dump` and `UO_TEST_POSTGRES_URL`.
"""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import time_machine
from figures import figures_in
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from tests.games.chess import samples
from tests.games.solitaire import play as solitaire
from tests.support.board import Board
from tests.support.browser import BROWSERS, DESKTOP, _QuietHandler
from tests.support.commands import run, success_of
from tests.support.contents import contents
from tests.support.databases import KEY, Postgres, migrated
from tests.support.pages import sign_in
from tests.support.players import Player, todays_name
from uo import create_app
from uo.catalog import GAMES

STORED = Path(__file__).with_name("stored")
SATURDAY, SUNDAY, MONDAY, THURSDAY, FRIDAY = 19, 20, 21, 24, 25
DAILY_SLUGS = [slug for slug, game in GAMES.items() if game.has_daily]
FREECELL = solitaire.WINS["freecell"]
MYSTERY = {"size": None, "difficulty": "easy", "code": "ABCDEFGH", "engine": 1}
SHARED_LINK = "?slot=7&code=9UK4TM"


def morning_of(day):
    return datetime(2026, 12, day, 14, tzinfo=UTC)


def site_on(url):
    """Passwords are hashed as on a real site."""
    return create_app({"SECRET_KEY": KEY, "DATABASE_URL": url, "TESTING": True})


def write(name, text):
    (STORED / name).write_text(text, encoding="utf-8")


def write_json(name, entries):
    """One entry a line."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(entries.items()))
    write(name, "{\n" + ",\n".join(lines) + "\n}\n")


def found_site(app):
    ada, bo, zoe = (Player.sign_up(app, name) for name in ("Ada", "Bo", "Zoë"))
    league = ada.post("/leagues/", data={"name": "Tea & <Toast> 🧩"}).location
    bo.post(re.search(r"/leagues/join/\w+/", ada.get(league).text)[0])
    success_of(run(app, "user", "promote", "Zoë"))
    success_of(run(app, "key", "accept"))
    success_of(samples.import_into(app, samples.database(samples.SAMPLES[:2])))
    return ada, bo, zoe


def renew_tokens(*players):
    for player in players:
        player.token = player.get("/accounts/api/session/").json["token"]


def post_results(ada, bo, zoe, day):
    renew_tokens(ada, bo, zoe)
    ada.solve(seconds=100 + day)
    bo.solve(seconds=170 - 2 * day)
    if day == SUNDAY:
        zoe.post_result(todays_name(zoe.client) | {"outcome": "gave-up", "seconds": 50})
    if day == MONDAY:
        for slug in DAILY_SLUGS:
            ada.solve(slug, seconds=200)
        zoe.solve(moves=None)
    if day == THURSDAY:
        zoe.solve(seconds=300, hints=2)
        ada.solve("the-register", MYSTERY | {"code": "HGFEDCBA"})
        deal = {"difficulty": "freecell", "code": "ABCDEF", "engine": 1}
        ada.post_result(deal | {"outcome": "lost", "seconds": 300}, "solitaire")


def do_staff_work(staff, player):
    renew_tokens(staff)
    staff.post("/admin/invitations/", data={"places": 3})
    staff.post(f"/admin/players/{player.id}/reset-link/")
    staff.post("/admin/library/retire/", data={"game": "chess", "picture": "mates"})
    staff.post("/admin/schedule/open/", data={"game": "hashi", "day": "2026-12-28", "slot": "7"})
    staff.get("/admin/")


class Visitor:
    """One browser, and a note of each save that is left in it."""

    def __init__(self, app, page):
        self.app, self.page = app, page
        self.player = None
        self.saves = {}

    def become(self, name):
        self.page.context.clear_cookies()
        sign_in(self.page, name)
        self.player = name

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def note(self, board, slug, query, **more):
        newest = board.save()
        [key] = [key for key, text in self.storage().items() if json.loads(text) == newest]
        self.saves[key] = {"player": self.player, "path": f"/games/{slug}/{query}", **more}

    def finish(self, slug, query="", name=None, says=""):
        board = Board.open(self.page, slug, query)
        seconds = 180 if self.player else 120
        name = name or todays_name(self.app.test_client(), slug)
        expect(board.solve(self.app, slug, name, seconds)).to_contain_text(says)
        time = self.page.locator("#result-time").text_content()
        self.note(board, slug, query or f"?day={self._today()}", time=time)

    def _today(self):
        return self.app.test_client().get("/games/hashi/api/daily/").json["date"]

    def give_up(self, slug, query):
        board = Board.open(self.page, slug, query)
        board.think(45)
        board.press("give-up")
        self.page.locator('[data-action="show-answer"]').click()
        board.result()
        self.note(board, slug, query)

    def begin(self, slug, query=""):
        """Leave a board with hints taken, a checkpoint, moves to undo and one to redo."""
        board = Board.open(self.page, slug, query)
        board.think(200)
        states = []
        for number in range(1 if slug == "chess" else 3):
            if number == 1:
                board.press("checkpoint")
            board.keys("h", "h")  # one press tells, and the next makes the move
            states.append(board.save()["state"])
        if slug == "chess":  # a move that has been answered cannot be taken back
            return self.note(board, slug, query)
        assert states[0] != states[1] != states[2], slug
        board.press("undo")
        return self.note(board, slug, query, undone=states[0], redone=states[2])


@contextmanager
def visit(app):
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=_QuietHandler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)))
        site = f"http://127.0.0.1:{server.port}"
        browser = playwright.chromium.launch(executable_path=path)
        yield Visitor(app, browser.new_page(base_url=site, service_workers="block", **DESKTOP))
    server.shutdown()


def link_to(name):
    return f"?slot={name['difficulty']}&code={name['code']}"


def finish_every_game(visitor):
    for slug in DAILY_SLUGS:
        visitor.finish(slug)
    visitor.finish("the-register", link_to(MYSTERY), MYSTERY)
    visitor.give_up("solitaire", "?slot=spider-1&code=ABCDEF")
    klondike = solitaire.WINS["klondike-3"]
    query = link_to(klondike["order"])
    board = Board.open(visitor.page, "solitaire", query)
    board.think(240)
    solitaire.solve(board, solitaire.deal("klondike-3"), klondike["answer"])
    visitor.note(
        board, "solitaire", query, time=board.result().locator("#result-time").text_content()
    )


def begin_every_game(visitor):
    for slug in DAILY_SLUGS:
        visitor.begin(slug)
    visitor.begin("the-register", link_to(MYSTERY | {"code": "BCDEFGHJ"}))
    visitor.begin("solitaire", link_to(FREECELL["order"]))


def look_round_as_a_guest(page):
    Board.open(page, "hashi", "?mode=endless").press("more")
    page.get_by_label("Show broken rules").uncheck()
    page.goto("/dailies/")
    expect(page.locator("#countdown")).to_contain_text("New ones in")
    shown = {}
    for path in ("/games/hashi/stats/?slot=7", "/games/solitaire/stats/?slot=klondike-3"):
        page.goto(path)
        expect(page.locator("[data-tile=played] strong")).to_have_text("1")
        shown[path] = figures_in(page.content())
    page.goto("/accounts/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    shutil.copy(download.value.path(), STORED / "record.json")
    return shown


def play_signed_in(visitor):
    """Bo finds Ada's board at a link, and so gets a key of his own."""
    visitor.become("Ada")
    visitor.begin("hashi", SHARED_LINK)
    visitor.become("Bo")
    visitor.begin("hashi", SHARED_LINK)
    visitor.become("Ada")
    sent, unsent = ({"size": 7, "difficulty": None, "code": c * 6, "engine": 1} for c in "AB")
    with visitor.page.expect_response("**/api/solve/"):
        visitor.finish("hashi", "?slot=7&code=AAAAAA", sent)
    visitor.page.route("**/api/solve/", lambda route: route.abort())
    visitor.finish("hashi", "?slot=7&code=BBBBBB", unsent, says="Not sent yet")


def figures_for(player):
    paths = ["/leagues/1/", *(f"/games/hashi/boards/?day=2026-12-{day}" for day in range(19, 26))]
    paths += [f"/games/hashi/boards/?board={kind}" for kind in ("streaks", "best-streaks")]
    paths += ["/games/hashi/boards/?board=times&slot=7", "/games/solitaire/stats/?slot=freecell"]
    for slug, game in GAMES.items():
        paths += [f"/games/{slug}/boards/?board={kind}" for kind in ("solved", "ratings")]
        paths += [f"/games/{slug}/stats/?slot={slot.key}" for slot in game.engine.slots]
    shown = {path: figures_in(player.get(path).text) for path in paths}
    return {path: each for path, each in shown.items() if each and "played 0" not in each}


def write_databases(app, file):
    assert [name for name, rows in contents(app).items() if not rows] == []
    backup = success_of(run(app, "backup", "-")).stdout_bytes
    (STORED / "backup.jsonl.gz").write_bytes(backup)
    with closing(sqlite3.connect(file)) as connection:
        write("sqlite.sql", "\n".join([*connection.iterdump(), ""]))

    postgres = Postgres(os.environ["UO_TEST_POSTGRES_URL"])
    success_of(run(site_on(postgres.template), "restore", "-", stdin=backup))
    url = postgres.template.replace("+psycopg", "")
    dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", url], encoding="utf-8")
    # Comments, psql's own commands and one server version's settings are no part of the data.
    write("postgres.sql", re.sub(r"(?m)^(--.*|\\.*|SET .*|SELECT .*set_config.*|)\n", "", dump))
    postgres.drop(postgres.template)


def main(file, clock):
    app = site_on(migrated(f"sqlite:///{file}"))
    ada, bo, zoe = found_site(app)
    with visit(app) as visitor:
        for day in range(SATURDAY, FRIDAY + 1):
            clock.move_to(morning_of(day))
            post_results(ada, bo, zoe, day)
            if day == MONDAY:
                finish_every_game(visitor)
        begin_every_game(visitor)
        write_json("guest-figures.json", look_round_as_a_guest(visitor.page))
        play_signed_in(visitor)
        write_json("local-storage.json", visitor.storage())
        write_json("saves.json", visitor.saves)
    do_staff_work(zoe, bo)
    figures_for(ada)  # a first look settles ratings
    write_json("figures.json", figures_for(ada))
    cookies = {each.name: each.client.get_cookie("session").value for each in (ada, bo, zoe)}
    write_json("cookies.json", cookies)
    write_databases(app, file)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, time_machine.travel(morning_of(SATURDAY - 1)) as clock:
        main(Path(folder, "site.sqlite"), clock)
