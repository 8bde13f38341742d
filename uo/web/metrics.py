"""Counting for Prometheus. Without `UO_METRICS_TOKEN` nothing is wrapped, counted or imported."""

import hmac
import threading
import time
from collections.abc import Iterable
from http import HTTPMethod, HTTPStatus
from typing import TYPE_CHECKING, Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, abort, current_app, request, request_started

from uo.games import registry
from uo.lib import tokens

if TYPE_CHECKING:
    from uo.ops.prometheus import Meters

_ENDPOINT = "uo.endpoint"


class _Metered:
    """It stands outside Flask, so as to see the polls that are answered there."""

    def __init__(self, app: Flask) -> None:
        self.app, self.site = app, app.wsgi_app
        self._meters: Meters | None = None
        self._making = threading.Lock()

    @property
    def meters(self) -> "Meters":
        """Make them at a first request, which is after any fork and never in a command."""
        with self._making:
            if self._meters is None:
                from uo.ops.prometheus import Meters

                with self.app.app_context():
                    self._meters = Meters()
            return self._meters

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        meters, began = self.meters, time.perf_counter()

        def note(line: str, *rest: Any) -> Any:
            status, method = line[:3], environ["REQUEST_METHOD"]
            is_quiet_poll = int(status) == HTTPStatus.NO_CONTENT
            endpoint = environ.get(_ENDPOINT, "quiet_poll" if is_quiet_poll else "none")
            method = method if method in HTTPMethod.__members__ else "other"
            meters.requests.labels(endpoint, method, status).inc()
            meters.seconds.labels(endpoint).observe(time.perf_counter() - began)
            return start_response(line, *rest)

        return self.site(environ, note)


def init_app(app: Flask) -> None:
    if app.config["METRICS_TOKEN"]:
        app.wsgi_app = app.extensions["uo.metrics"] = _Metered(app)  # type: ignore[method-assign]
        request_started.connect(_name_endpoint, app)


def _name_endpoint(_app: Flask) -> None:
    """Games share their views' names, which keeps the series few."""
    if endpoint := request.endpoint:
        owner, _, view = endpoint.partition(".")
        is_of_a_game = owner in registry.offered().all_games
        request.environ[_ENDPOINT] = f"game.{view}" if is_of_a_game else endpoint


def _meters() -> "Meters | None":
    metered: _Metered | None = current_app.extensions.get("uo.metrics")
    return metered.meters if metered else None


def count_solve(slug: str, *, is_daily: bool) -> None:
    if meters := _meters():
        meters.solves.labels(slug, "daily" if is_daily else "other").inc()


def count_sign_up() -> None:
    if meters := _meters():
        meters.sign_ups.inc()


def report() -> Response:
    """Answer a scrape."""
    meters = _meters() or abort(HTTPStatus.NOT_FOUND)
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    wanted = tokens.hashed(current_app.config["METRICS_TOKEN"])
    if scheme.lower() != "bearer" or not hmac.compare_digest(tokens.hashed(token), wanted):
        reason = "Send the site's metrics token, as Authorization: Bearer TOKEN.\n"
        return Response(
            reason, HTTPStatus.UNAUTHORIZED, {"WWW-Authenticate": "Bearer"}, "text/plain"
        )
    return Response(meters.report(), content_type=meters.content_type)
