"""What a load balancer or a monitor asks."""

from http import HTTPStatus

from flask import Blueprint, Response, current_app
from flask.typing import ResponseReturnValue

from uo.ops import health
from uo.web import metrics

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> ResponseReturnValue:
    if trouble := health.trouble():
        current_app.logger.error(trouble)
        return {"ok": False, "error": trouble}, HTTPStatus.SERVICE_UNAVAILABLE
    return {"ok": True}


@blueprint.get("/metrics")
def scrape() -> Response:
    return metrics.report()
