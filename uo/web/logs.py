"""The server's log, which holds nothing that a request brought or that an exception says.

An address may carry a reset token, and an exception's message a password or a later day's code.
So a request is logged by its route, and an exception by its type and its place in the source.
"""

import logging
import time
import traceback
from http import HTTPStatus

from flask import Flask, Response, current_app, request
from flask.logging import default_handler

from uo.web.sessions import claimed_player_id

SLOW_SECONDS = 2
_STARTED = "uo.started"


def init_app(app: Flask) -> None:
    line = "[%(asctime)s] [%(process)d] [%(levelname)s] %(message)s"  # as gunicorn writes its own
    default_handler.setFormatter(logging.Formatter(line, "%Y-%m-%d %H:%M:%S %z"))
    app.logger.setLevel(app.config["LOG_LEVEL"].upper())
    logging.getLogger("gunicorn.error").addFilter(_without_the_request)
    app.log_exception = lambda exc_info: _log_fault(exc_info[1])  # type: ignore[method-assign]
    app.before_request(_start_timing)
    app.after_request(_log_request)


def outline(error: BaseException | None) -> str:
    """Write a traceback, causes first, with no message."""
    if error is None:
        return ""
    frames = "".join(traceback.format_tb(error.__traceback__))
    kind = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    return f"{outline(error.__cause__)}\nTraceback (most recent call last):\n{frames}{kind}"


def _route() -> str:
    return f"{request.method} {request.url_rule}" if request.url_rule else "(no route)"


def _log_fault(error: BaseException | None) -> None:
    current_app.logger.error("%s failed%s", _route(), outline(error))


def _start_timing() -> None:
    request.environ[_STARTED] = time.monotonic()


def _log_request(response: Response) -> Response:
    now = time.monotonic()
    seconds = now - request.environ.get(_STARTED, now)
    level = _level(response.status_code, seconds)
    if current_app.logger.isEnabledFor(level):
        user_id = claimed_player_id()
        who = f"player {user_id}" if user_id else "guest"
        facts = (_route(), response.status_code, seconds * 1000, who)
        current_app.logger.log(level, "%s %d %.0f ms %s", *facts)
    return response


def _level(status: int, seconds: float) -> int:
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or seconds > SLOW_SECONDS:
        return logging.WARNING
    is_refused_change = status >= HTTPStatus.BAD_REQUEST and request.method == "POST"
    return logging.INFO if is_refused_change else logging.DEBUG


def _without_the_request(record: logging.LogRecord) -> bool:
    """Gunicorn quotes a request that it cannot parse, or whose error page failed too."""
    message = str(record.msg)
    if message.startswith("Invalid request"):
        record.msg = "Invalid request"
    elif message.startswith("Error handling request") and record.exc_info:
        record.msg = f"Error handling request{outline(record.exc_info[1])}"
        record.args, record.exc_info = (), None
    return True
