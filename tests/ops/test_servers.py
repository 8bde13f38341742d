"""The site under real gunicorn: starting together, midnight, and losing workers or the database."""

import http.client
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, date, datetime
from itertools import cycle, islice, product

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.commands import run
from tests.support.databases import KEY, Postgres, configured_app, count, rows
from tests.support.pages import sign_up
from tests.support.players import Player, solve_of, todays_name
from tests.support.servers import Client, eventually
from uo.catalog import daily_games
from uo.engines.interface import ALPHABET
from uo.models import Daily, MoveLog, Result

SATURDAY = date(2026, 12, 26)
CLIENTS_AT_MIDNIGHT = 200


@pytest.mark.parametrize(("kind", "workers"), [("postgres", [2, 2]), ("sqlite", [4])])
@pytest.mark.thorough
def test_at_midnight_everyone_gets_the_same_new_dailies(servers, new_site, kind, workers):
    app = new_site(kind)  # with no tables, so the servers also race to migrate
    fleet = [servers.start(app.config["DATABASE_URL"], each) for each in workers]
    slugs = [game.slug for game in daily_games(SATURDAY)]
    for server, slug in product(fleet, slugs):
        assert Client(server).get(f"/games/{slug}/api/daily/").json["date"] == "2026-12-25"
    midnight = threading.Barrier(
        CLIENTS_AT_MIDNIGHT, lambda: servers.move_clock(datetime(2026, 12, 26, 6, tzinfo=UTC))
    )

    def ask(number):
        client = Client(fleet[number % len(fleet)])
        order = islice(cycle(slugs), number // 8, number // 8 + len(slugs))
        midnight.wait()
        return [(slug, client.get(f"/games/{slug}/api/daily/")) for slug in order]

    with ThreadPoolExecutor(CLIENTS_AT_MIDNIGHT) as pool:
        replies = [each for asked in pool.map(ask, range(CLIENTS_AT_MIDNIGHT)) for each in asked]

    assert {reply.status_code for _, reply in replies} == {200}
    stored = [(row.game, row.code) for row in rows(app, Daily) if row.day == SATURDAY]
    assert sorted(slug for slug, _ in stored) == sorted(slugs)
    heard = Counter((slug, one["code"]) for slug, reply in replies for one in reply.json["puzzles"])
    assert heard == dict.fromkeys(stored, CLIENTS_AT_MIDNIGHT)


class Stream:
    """Players who post solves without pause, and send each again until it is acknowledged."""

    def __init__(self, app, server, players=4):
        codes = ["AAAA" + "".join(pair) for pair in product(ALPHABET[:4], ALPHABET)]
        endless = [{"size": 7, "difficulty": None, "engine": 1, "code": code} for code in codes]
        daily = solve_of(app, "hashi", todays_name(app.test_client()))
        self.bodies = [daily, *(solve_of(app, "hashi", name, moves=[]) for name in endless)]
        self.players = [Player.sign_up(app, f"Player {number}") for number in range(players)]
        self.server = server
        self.acknowledged = []
        self.failures = []
        self._enough = threading.Event()

    @contextmanager
    def flowing(self):
        with ThreadPoolExecutor(len(self.players)) as pool:
            posting = pool.map(self._post_all, self.players)
            try:
                self.wait_for_more()
                yield
                self.wait_for_more()
            finally:
                self._enough.set()
            list(posting)

    def wait_for_more(self):
        wanted = len(self.acknowledged) + 12
        eventually(lambda: len(self.acknowledged) >= wanted, "more solves to be acknowledged")

    def _post_all(self, player):
        client = Client.of(player, self.server)
        for body in self.bodies:
            while not self._is_acknowledged(client, body):
                if self._enough.wait(0.05):
                    return
            self.acknowledged.append((player.id, body["code"]))
            if self._enough.is_set():
                return

    def _is_acknowledged(self, client, body):
        try:
            status = client.post_result(body).status_code
        except (ConnectionError, http.client.HTTPException):
            status = "cut off"
        if status != 200:
            self.failures.append(status)
        return status == 200

    def assert_each_kept_once(self, app):
        kept = Counter((result.user_id, result.code) for result in rows(app, Result))
        assert set(kept.values()) == {1}
        assert set(self.acknowledged) <= set(kept)
        assert count(app, MoveLog) == len(self.players)


def test_killed_workers_lose_no_acknowledged_solve(servers, app, database_url):
    server = servers.start(database_url)
    stream = Stream(app, server)

    with stream.flowing():
        for _ in range(2):
            server.kill_workers()
            stream.wait_for_more()

    assert set(stream.failures) == {"cut off"}
    stream.assert_each_kept_once(app)


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_server_with_another_key_says_so_and_logs_no_request(servers, guest, database_url):
    guest.get("/healthz")
    server = servers.start(database_url, workers=1, SECRET_KEY="another-key-entirely")

    assert Client(server).get("/healthz").status_code == 503
    assert Client(server).get("/reset/SECRET/", {"Content-Length": "SECRET"}).status_code == 400

    assert server.log.index("uo key accept") < server.log.index("Listening")
    assert "Invalid request" in server.log
    assert [each for each in ("SECRET/", "'SECRET", "entirely", KEY) if each in server.log] == []


class TestWhenPostgresRestarts:
    @pytest.fixture
    def database_url(self, cluster):
        if not cluster.is_running:
            cluster.start()
        return Postgres(cluster.url).template

    @pytest.fixture
    def database_kind(self):
        return "postgres"

    def test_posts_get_503_and_then_the_site_recovers(self, servers, cluster, app, database_url):
        server = servers.start(database_url)
        stream = Stream(app, server)

        with stream.flowing():
            cluster.crash()
            eventually(lambda: len(stream.failures) >= 12, "posts to be refused")
            health = Client(server).get("/healthz")
            page = Client.of(stream.players[0], server).get("/dailies/")
            cluster.start()

        assert set(stream.failures) == {health.status_code, page.status_code} == {503}
        assert health.json["ok"] is False
        assert "Retry-After" in page.headers
        assert len(server.worker_pids()) == server.workers
        stream.assert_each_kept_once(app)

    def test_a_restart_that_nobody_saw_costs_no_request(self, cluster, app, ada):
        cluster.crash()
        assert "UO_DATABASE_URL" in run(configured_app(cluster.url), "check").stdout
        cluster.start()

        assert ada.solve()["daily"]

    @pytest.mark.thorough
    def test_the_browser_sends_its_solve_again(self, cluster, app, page):
        sign_up(page, "Ada")
        board = Board.open(page)
        cluster.crash()

        with page.expect_response("**/api/solve/") as first_try:
            sheet = board.solve(app)

        assert first_try.value.status == 503
        expect(sheet).to_contain_text("Not sent yet")
        cluster.start()
        expect(sheet).to_contain_text("#1")
        assert count(app, Result) == 1
