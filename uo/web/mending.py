"""Working through the players who wait to be mended: a visitor first, the rest between requests."""

import time
from dataclasses import dataclass
from functools import partial

from flask import Flask, Response, after_this_request, current_app

from uo.games import days_off
from uo.scoring import mending
from uo.web.sessions import visitor

SPELL_SECONDS = 0.05
REST_PER_SECOND_WORKED = 4


@dataclass
class _Worker:
    done_for: days_off.Calendar | None = None
    """The days off as they were when the queue was last found empty."""

    rests_until: float = 0


def _worker() -> _Worker:
    worker: _Worker = current_app.extensions.setdefault("uo.mending", _Worker())
    return worker


def wake() -> None:
    """Have this worker look at the queue again."""
    _worker().done_for = None


def catch_up() -> None:
    """Call before a view. It asks the database nothing unless the days off have changed."""
    worker, calendar = _worker(), days_off.calendar()
    if worker.done_for is calendar:
        return
    if mending.next_waiting() is None:
        worker.done_for = calendar
        return
    if user := visitor():
        mending.mend_if_waiting(user.id)
    after_this_request(_work_once_sent)


def _work_once_sent(response: Response) -> Response:
    app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]
    response.call_on_close(partial(_work, app, _worker()))
    return response


def _work(app: Flask, worker: _Worker) -> None:
    began = time.monotonic()
    if began < worker.rests_until:
        return
    worker.rests_until = float("inf")  # so that no other thread joins in
    try:
        with app.app_context():
            mending.mend_for(SPELL_SECONDS)
    finally:
        ended = time.monotonic()
        worker.rests_until = ended + (ended - began) * REST_PER_SECOND_WORKED
