"""Which requests count as a visit or a refusal."""

from http import HTTPStatus

from flask import Flask, Response, current_app, request

from uo.staff import traffic
from uo.web.templating import is_swap


def init_app(app: Flask) -> None:
    app.extensions["uo.traffic"] = traffic.Meter(app)
    app.after_request(_count)


def _count(response: Response) -> Response:
    status = response.status_code
    if status == HTTPStatus.OK:
        if response.mimetype == "text/html" and _is_visit():
            _add("visits")
    elif HTTPStatus.BAD_REQUEST <= status < HTTPStatus.INTERNAL_SERVER_ERROR and _is_result():
        _add("refusals")
    return response


def _is_visit() -> bool:
    is_fetched_by_script = is_swap() or request.headers.get("Purpose") == "prefetch"
    return (
        request.method == "GET" and not is_fetched_by_script and "admin" not in request.blueprints
    )


def _is_result() -> bool:
    return request.endpoint == f"{request.blueprint}.solve"


def _add(kind: traffic.Kind) -> None:
    meter = traffic.meter()
    meter.count(request.blueprint or "", kind)
    # A command or a test that renders pages is no server, and leaves no timer behind.
    if "SERVER_SOFTWARE" in request.environ and not current_app.testing:
        meter.write_soon()
