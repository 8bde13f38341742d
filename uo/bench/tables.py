"""What a poll with no news costs, and how many tables of four people two workers can hold."""

import asyncio
import json
import math
import time
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from itertools import repeat
from random import Random
from typing import Any, NamedTuple

from uo.bench import routes, worker
from uo.bench.timing import Times
from uo.tables import playing, seating, store
from uo.tables.euchre.rules import EUCHRE
from uo.tables.store import Caller

WORKERS = 2
POLL_TARGET = 2
"""In bare routes."""

MOST_MILLISECONDS = 200
"""At p95, for a number of tables to count as held."""

POLL_SECONDS = 1.0
THINKING_SECONDS = (0.5, 2.5)
WARMING_SECONDS = 2.0
PATIENCE_SECONDS = 5.0
POLLS_A_ROUND = 200
LATEST_START = 5
"""Tables are found in mid-game, with a side on up to this many points."""

_NO_VIEW: dict[str, Any] = {"version": 0, "legal": []}


class Person(NamedTuple):
    path: str
    token: str


class Load(NamedTuple):
    tables: int
    requests_a_second: float
    actions_a_second: float
    times: Times
    failures: int

    @property
    def is_held(self) -> bool:
        return not self.failures and self.times.p95 < MOST_MILLISECONDS


def poll_cost() -> routes.Cost:
    table, token = seating.create(EUCHRE, EUCHRE.read_options({}), None, invite=True)
    poll = worker.Request(f"{_path(table.id)}?after={table.version}", {"X-Seat": token})
    with worker.running() as one:
        [cost] = routes.measure(
            one, [routes.Route("Poll", POLL_TARGET, repeat(poll))], POLLS_A_ROUND
        )
    return cost


def loads(sizes: Sequence[int], seconds: float) -> Iterator[Load]:
    """Try each number of tables in turn, and stop after the first that is not held."""
    dice = Random("tables")
    with worker.running(WORKERS) as workers:
        workers.meters()  # waits until they have started
        for size in sizes:
            people = [person for _ in range(size) for person in _table_in_play(dice)]
            load = asyncio.run(_Crowd(workers.port, seconds, dice).play(people))
            yield load
            if not load.is_held:
                return


def _path(table_id: str) -> str:
    return f"/games/{EUCHRE.kind}/api/tables/{table_id}/"


def _table_in_play(dice: Random) -> list[Person]:
    table, host = seating.create(EUCHRE, EUCHRE.read_options({}), None, invite=True)
    others = [seating.sit(EUCHRE, table.id, Caller()).token for _ in range(EUCHRE.seats - 1)]
    seating.start(EUCHRE, table.id, Caller(host))
    with store.changing(EUCHRE, table.id):
        match, points = EUCHRE.match(table), dice.randint(0, LATEST_START)
        moves: list[playing.Move] = []
        while match.turn is None or max(match.game.score) < points:
            moves.append((match.turn, match.server_action() or match.game.hands[-1].legal()[0]))
            match.apply(*moves[-1])
        playing.record(EUCHRE, table, match, moves)
    return [Person(_path(table.id), token) for token in (host, *others)]


class _Crowd:
    """People who poll as the board does, and act after a moment's thought."""

    def __init__(self, port: int, seconds: float, dice: Random) -> None:
        self.port = port
        self.seconds = seconds
        self.dice = dice
        self.counts_from = math.inf
        self.milliseconds: list[float] = []
        self.actions = self.failures = 0

    async def play(self, people: Sequence[Person]) -> Load:
        views = [await self._send(person, "") or _NO_VIEW for person in people]
        self.counts_from = time.monotonic() + WARMING_SECONDS
        await asyncio.gather(*map(self._play, people, views))
        rates = len(self.milliseconds) / self.seconds, self.actions / self.seconds
        times = Times.of(self.milliseconds or [PATIENCE_SECONDS * 1000])
        return Load(len(people) // EUCHRE.seats, *rates, times, self.failures)

    async def _play(self, person: Person, view: dict[str, Any]) -> None:
        await asyncio.sleep(self.dice.uniform(0, POLL_SECONDS))
        while time.monotonic() < self.counts_from + self.seconds:
            if view["legal"]:
                action = {"version": view["version"], "action": view["legal"][0]}
                view = await self._send(person, "act/", json.dumps(action)) or _NO_VIEW
            else:
                view = await self._send(person, f"?after={view['version']}") or view
            pause = self.dice.uniform(*THINKING_SECONDS) if view["legal"] else POLL_SECONDS
            await asyncio.sleep(pause)

    async def _send(self, person: Person, rest: str, body: str = "") -> dict[str, Any] | None:
        request = (
            f"{'POST' if body else 'GET'} {person.path}{rest} HTTP/1.0\r\nHost: {worker.HOST}\r\n"
            f"X-Seat: {person.token}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        )
        began = time.monotonic()
        try:
            status, content = await asyncio.wait_for(self._exchange(request), PATIENCE_SECONDS)
        except (OSError, ValueError):
            status, content = HTTPStatus.SERVICE_UNAVAILABLE, b""
        self.failures += status not in (HTTPStatus.OK, HTTPStatus.NO_CONTENT)
        if began >= self.counts_from:
            self.milliseconds.append((time.monotonic() - began) * 1000)
            self.actions += bool(body)
        return json.loads(content) if status == HTTPStatus.OK else None

    async def _exchange(self, request: str) -> tuple[int, bytes]:
        """Speak just enough HTTP, since the crowd shares the machine with the workers."""
        reader, writer = await asyncio.open_connection(worker.HOST, self.port)
        try:
            writer.write(request.encode())
            head, _, content = (await reader.read()).partition(b"\r\n\r\n")
        finally:
            writer.close()
        _, status, _ = head.split(maxsplit=2)
        return int(status), content
