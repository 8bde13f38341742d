"""The site in one real gunicorn worker, which also serves a bare route and reads its own meters."""

import http.client
import json
import os
import resource
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from http import HTTPStatus
from typing import NamedTuple

from flask import Flask, current_app
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from uo.lib.refusal import Refusal
from uo.ops import serving
from uo.site import build_site

HOST = "127.0.0.1"
BARE = "/bench/bare"
PATIENCE_SECONDS = 120

_AS_A_BROWSER = {"Accept-Encoding": "gzip, deflate, br, zstd"}
_RSS_BYTES = 1 if sys.platform == "darwin" else 1024


class Request(NamedTuple):
    path: str
    headers: Mapping[str, str] = {}
    body: str | None = None
    method: str | None = None
    """If none is given, a request with a body is a POST."""


class Meters(NamedTuple):
    cpu_milliseconds: float
    peak_megabytes: float


class Worker:
    def __init__(self, port: int) -> None:
        self.port = port

    def send(self, request: Request) -> bytes:
        method = request.method or ("POST" if request.body else "GET")
        with closing(http.client.HTTPConnection(HOST, self.port, PATIENCE_SECONDS)) as connection:
            connection.request(
                method, request.path, request.body, _AS_A_BROWSER | {**request.headers}
            )
            reply = connection.getresponse()
            if reply.status not in (HTTPStatus.OK, HTTPStatus.NO_CONTENT):
                raise Refusal(f"{method} {request.path} was answered with {reply.status}.")
            return reply.read()

    def meters(self) -> Meters:
        return Meters(*json.loads(self.send(Request("/bench/meters"))))


@contextmanager
def running(workers: int = 1) -> Iterator[Worker]:
    """Serve the current app's database on loopback, as `uo serve` would."""
    settings = {f"UO_{name}": current_app.config[name] for name in ("DATABASE_URL", "SECRET_KEY")}
    with socket.create_server((HOST, 0)) as listener:
        port, descriptor = listener.getsockname()[1], listener.fileno()
        command = serving.command(f"{__name__}:metered_site()", f"fd://{descriptor}", workers)
        process = subprocess.Popen(
            [*command, "--log-level=warning"], env=os.environ | settings, pass_fds=[descriptor]
        )
    try:
        yield Worker(port)
    finally:
        process.terminate()
        process.wait()


def metered_site() -> DispatcherMiddleware:
    """Mount a second Flask app beside the site, so that the bare route has none of its hooks."""
    plain = Flask("bare")
    plain.add_url_rule("/bare", "bare", lambda: "Hello")
    plain.add_url_rule("/meters", "meters", _read_meters)
    return DispatcherMiddleware(build_site({"PRIVATE": "false"}), {"/bench": plain})


def _read_meters() -> list[float]:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _RSS_BYTES
    return [time.process_time() * 1000, peak / 1e6]
