"""Every failure as a page for people, or as `{ok: false, error}` for the API."""

from http import HTTPStatus
from urllib.parse import urlsplit, urlunsplit

from flask import Flask, g, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import AnonymousUserMixin
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException

from uo import connections
from uo.refusal import NotSignedIn, Refusal
from uo.web.security import LARGEST_BODY
from uo.web.sessions import visitor
from uo.web.templating import here, is_swap

RETRY_SECONDS = 5

_PLAIN_WORDS: dict[int, str] = {
    HTTPStatus.NOT_FOUND: "There is nothing at this address.",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: f"A request may be {LARGEST_BODY // 1024} kB at most.",
    HTTPStatus.INTERNAL_SERVER_ERROR: "Something went wrong on our side. Your progress is safe.",
}


def init_app(app: Flask) -> None:
    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> ResponseReturnValue:
        return _failure(refusal.status, str(refusal), refusal.headers)

    @app.errorhandler(NotSignedIn)
    def not_signed_in(refusal: NotSignedIn) -> ResponseReturnValue:
        if _is_api():
            return _failure(refusal.status, str(refusal))
        login = url_for("accounts.login", next=_page_to_return_to())
        # A redirect would put the login page inside the target of a swap.
        return ("", refusal.status, {"HX-Redirect": login}) if is_swap() else redirect(login)

    @app.errorhandler(CSRFError)
    def stale_token(_error: CSRFError) -> ResponseReturnValue:
        if (_is_api() or is_swap()) and visitor() is None:
            return not_signed_in(NotSignedIn("Sign in first."))
        reason = "The CSRF token is missing or out of date. Reload the page and try again."
        return _failure(HTTPStatus.BAD_REQUEST, reason)

    @app.errorhandler(OperationalError)
    def database_away(error: OperationalError) -> ResponseReturnValue:
        app.logger.error("The database did not answer: %s", connections.cause_of(error))
        return _broken(HTTPStatus.SERVICE_UNAVAILABLE, "We will be back in a moment.")

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> ResponseReturnValue:
        status = error.code or HTTPStatus.INTERNAL_SERVER_ERROR
        show = _broken if status >= HTTPStatus.INTERNAL_SERVER_ERROR else _failure
        return show(status, _PLAIN_WORDS.get(status, error.description or error.name))


def _is_api() -> bool:
    return "/api/" in request.path or request.endpoint == "health.healthz"


def _page_to_return_to() -> str | None:
    if is_swap():
        page = urlsplit(request.headers.get("HX-Current-URL", here()))
        return urlunsplit(("", "", page.path, page.query, ""))
    return here() if request.method == "GET" else None


def _broken(status: int, reason: str) -> ResponseReturnValue:
    # The database may be the cause, so the page must not look the player up.
    g._login_user = AnonymousUserMixin()
    return _failure(status, reason, {"Retry-After": str(RETRY_SECONDS)})


def _failure(
    status: int, reason: str, headers: dict[str, str] | None = None
) -> ResponseReturnValue:
    if _is_api():
        return jsonify(ok=False, error=reason), status, headers or {}
    template = "_notice.html" if is_swap() else "error.html"
    return render_template(template, status=status, reason=reason), status, headers or {}
