"""The site as an operator runs it, `uo serve` on loopback, and clients that speak real HTTP."""

import http.client
import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode

import pytest

from tests.support.databases import KEY
from tests.support.paths import ROOT
from tests.support.players import PASSWORD, token_in

PATIENCE_SECONDS = 120


def eventually(find, what):
    """Return the first thing that `find` gives, other than a false one."""
    for _ in range(PATIENCE_SECONDS * 20):
        if found := find():
            return found
        time.sleep(0.05)
    pytest.fail(f"Gave up waiting for {what}")


class Reply(NamedTuple):
    status_code: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Client:
    """Keeps cookies and follows no redirect. Set `server` to move it to another one."""

    def __init__(self, server, cookies=(), token=""):
        self.server = server
        self.cookies = dict(cookies)
        self.token = token

    @classmethod
    def of(cls, player, server):
        """Carry on the session of a `Player`, which saves hashing a password."""
        return cls(server, {"session": player.client.get_cookie("session").value}, player.token)

    def request(self, method, path, body=None, headers=()):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = ({"Cookie": cookies} if cookies else {}) | dict(headers)
        with closing(self.server.connect()) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read().decode())
        for header in reply.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.value for name, each in SimpleCookie(header).items()}
        return reply

    def get(self, path, headers=()):
        return self.request("GET", path, headers=headers)

    def post(self, path, data):
        """Post a form."""
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, urlencode(data), kind)

    def post_result(self, body, slug="hashi"):
        headers = {"Content-Type": "application/json", "X-CSRFToken": self.token}
        return self.request("POST", f"/games/{slug}/api/solve/", json.dumps(body), headers)

    def sign_up(self, name):
        form = {"username": name, "password": PASSWORD}
        token = token_in(self.get("/accounts/signup/"))
        assert self.post("/accounts/signup/", form | {"csrf_token": token}).status_code == 302
        self.token = self.get("/accounts/api/session/").json["token"]
        return self


class Server:
    """One `uo serve`. It starts at once, and asking for its port waits until it listens."""

    def __init__(self, environment, log_path, workers, folder=ROOT, launcher=()):
        self.log_path = log_path
        self.workers = workers
        self._port = None
        serve = ["serve", "--port=0", f"--workers={workers}"]
        command = [*launcher, sys.executable, "-m", "uo", *serve]
        with log_path.open("wb") as log:
            self.process = subprocess.Popen(
                command, cwd=folder, env=environment, stdout=log, stderr=log, start_new_session=True
            )

    @property
    def log(self):
        return self.log_path.read_text(encoding="utf-8")

    @property
    def port(self):
        if self._port is None:
            eventually(lambda: len(self.worker_pids()) >= self.workers, "the workers to boot")
            self._port = int(re.search(r"Listening at: http://127.0.0.1:(\d+)", self.log)[1])
        return self._port

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE_SECONDS)

    def worker_pids(self):
        """List every worker that has booted, oldest first, whether or not it still lives."""
        assert self.process.poll() is None, self.log
        return [int(pid) for pid in re.findall(r"Booting worker with pid: (\d+)", self.log)]

    def kill_workers(self):
        """SIGKILL every worker, and wait until gunicorn has replaced them."""
        booted = self.worker_pids()
        for pid in booted[-self.workers :]:
            os.kill(pid, signal.SIGKILL)
        eventually(lambda: len(self.worker_pids()) == len(booted) + self.workers, "new workers")

    def stop(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


class Servers:
    """Starts servers that share a key and a clock, which is the real one until it is moved."""

    def __init__(self, folder):
        self.folder = folder
        self.started = []
        self.clock_file = folder / "clock"
        self.launcher = []  # a command that runs each server

    def move_clock(self, moment):
        """Set the time. Only servers started after the first call follow it."""
        # The monotonic clock is the same in every process, and the `clock` fixture leaves it alone.
        draft = self.folder / "clock.draft"
        draft.write_text(str(moment.timestamp() - time.monotonic()), encoding="utf-8")
        draft.replace(self.clock_file)

    def start(self, database_url, workers=2, **settings):
        """Start a server. Settings are named as in the environment, without the `UO_`."""
        usual = {"DATABASE_URL": database_url, "SECRET_KEY": KEY, "DATA_DIR": self.folder}
        named = {f"UO_{name}": str(value) for name, value in (usual | settings).items()}
        if self.clock_file.exists():
            named["UO_TEST_CLOCK_FILE"] = str(self.clock_file)
            named["GUNICORN_CMD_ARGS"] = "--config python:tests.support.server_clock"
        log_path = self.folder / f"server-{len(self.started)}.log"
        self.started.append(Server(os.environ | named, log_path, workers, launcher=self.launcher))
        return self.started[-1]

    def stop(self):
        while self.started:
            self.started.pop().stop()


@pytest.fixture
def servers(tmp_path_factory, clock):
    """Real servers whose clock starts where the test's does. They stop when the test ends."""
    fleet = Servers(tmp_path_factory.mktemp("servers"))
    fleet.move_clock(datetime.now(UTC))
    yield fleet
    fleet.stop()
