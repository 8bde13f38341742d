"""Every failure as a page for people, or as `{ok: false, error}` for the API."""

import re
from http import HTTPStatus

from flask import Flask, current_app, flash, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import IntegrityError, OperationalError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from uo.db import connections
from uo.lib.refusal import NotSignedIn, Refusal
from uo.web import forms, tickets, uploads
from uo.web.addresses import here, is_from_elsewhere, local_path, page_above
from uo.web.security import LARGEST_BODY
from uo.web.sessions import CSRF_FIELD, treat_as_guest, visitor
from uo.web.templating import is_swap, page_or_partial

RETRY_SECONDS = 5

_FOR_GUESTS = frozenset({"accounts", "own"})
"""The blueprints whose forms need no account."""

_ORIGIN_OR_FRAGMENT = re.compile(r"^https?://[^/]*|#.*")

_PLAIN_WORDS: dict[int, str] = {
    HTTPStatus.NOT_FOUND: "There is nothing at this address.",
    HTTPStatus.CONFLICT: "Something that this needed has just been deleted. Reload and try again.",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: f"A request may be {LARGEST_BODY // 1024} kB at most.",
    HTTPStatus.INTERNAL_SERVER_ERROR: "Something went wrong on our side. Your progress is safe.",
    HTTPStatus.SERVICE_UNAVAILABLE: "We will be back in a moment.",
}

_STALE_TOKEN = "The CSRF token is missing or out of date. Reload the page and try again."
_STALE_PAGE = "That page was out of date, so nothing was changed. Open it afresh and try again."
_STALE_FORM = "This page was out of date, so nothing was changed. Please try again."
_WAS_SIGNED_OUT = "You had been signed out, so nothing was changed. Please try again."
_WRONG_REFERRER = (
    "We could not tell that this came from one of our own pages, so nothing was changed. Your "
    "browser may be hiding the referrer. If it is not, please tell whoever runs the site."
)


def init_app(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(NotSignedIn, _not_signed_in)
    app.register_error_handler(CSRFError, _not_vouched_for)
    app.register_error_handler(MethodNotAllowed, _wrong_method)
    app.register_error_handler(OperationalError, _database_away)
    app.register_error_handler(PoolTimeoutError, _database_busy)
    app.register_error_handler(ObjectDeletedError, _overtaken)
    app.register_error_handler(StaleDataError, _overtaken)
    app.register_error_handler(IntegrityError, _broke_a_constraint)
    app.register_error_handler(HTTPException, _http_error)


def _refused(refusal: Refusal) -> ResponseReturnValue:
    return _failure(refusal.status, str(refusal), refusal.headers, refusal.heading)


def _not_signed_in(refusal: NotSignedIn) -> ResponseReturnValue:
    if _is_api():
        return _failure(refusal.status, str(refusal))
    if ticket := tickets.current():
        forms.hold(ticket, HTTPStatus.BAD_REQUEST, _WAS_SIGNED_OUT)
        flash("You have been signed out. Sign in, and we will take you back.", "warning")
        return redirect(url_for("accounts.login", next=ticket.page))
    login = url_for("accounts.login", next=_page_to_return_to())
    # A redirect would put the login page inside the target of a swap.
    return ("", refusal.status, {"HX-Redirect": login}) if is_swap() else redirect(login)


def _not_vouched_for(error: CSRFError) -> ResponseReturnValue:
    # Another site's post must not touch the session: a new cookie would sign the player out.
    ticket = None if is_from_elsewhere() else tickets.admit()
    if "referrer" in error.description:
        return _wrong_referrer()
    return _stale_form(ticket) if ticket else _stale_token()


def _wrong_referrer() -> ResponseReturnValue:
    current_app.logger.warning(
        "A post was refused, as its Referer %s. If every post is, check that the proxy passes on "
        "the Referer, and the Host with its port.",
        "does not match its Host" if request.referrer else "is missing",
    )
    return _failure(HTTPStatus.BAD_REQUEST, _WRONG_REFERRER)


def _stale_form(ticket: tickets.Ticket) -> ResponseReturnValue:
    try:
        if answer := tickets.repeat_if_done(ticket):
            return answer
        is_guest = visitor() is None
    except SQLAlchemyError as error:  # Flask looks for no handler for a handler's own errors
        return current_app.handle_user_exception(error)
    if is_guest and request.endpoint == "accounts.logout":
        return redirect(url_for("hub.index"))
    if is_guest and _FOR_GUESTS.isdisjoint(request.blueprints):
        return _not_signed_in(NotSignedIn())
    # Even a script goes back, since only a new page has a token that will do.
    return forms.send_back(ticket, HTTPStatus.BAD_REQUEST, _STALE_FORM)


def _stale_token() -> ResponseReturnValue:
    if (_is_api() or is_swap()) and visitor() is None:
        return _not_signed_in(NotSignedIn("Sign in first."))
    is_from_a_page = CSRF_FIELD in request.form and not _is_api()
    return _failure(HTTPStatus.BAD_REQUEST, _STALE_PAGE if is_from_a_page else _STALE_TOKEN)


def _wrong_method(error: MethodNotAllowed) -> ResponseReturnValue:
    """Someone who opens a form's address, from a bookmark or their history, wants its page."""
    if request.method == "GET" and not _is_api():
        return redirect(page_above(), HTTPStatus.SEE_OTHER)
    return _http_error(error)


def _database_away(error: OperationalError) -> ResponseReturnValue:
    current_app.logger.error("The database did not answer: %s", connections.cause_of(error))
    return _broken(HTTPStatus.SERVICE_UNAVAILABLE)


def _database_busy(_error: PoolTimeoutError) -> ResponseReturnValue:
    current_app.logger.error("Every connection to the database stayed in use.")
    return _broken(HTTPStatus.SERVICE_UNAVAILABLE)


def _overtaken(_error: Exception) -> ResponseReturnValue:
    """Another request has deleted a row, such as the account, that this one was using."""
    return _broken(HTTPStatus.CONFLICT)


def _broke_a_constraint(error: IntegrityError) -> ResponseReturnValue:
    if not connections.is_missing_parent(error):
        raise error
    return _overtaken(error)


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or HTTPStatus.INTERNAL_SERVER_ERROR
    if status == HTTPStatus.INTERNAL_SERVER_ERROR:
        return _broken(status)
    if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE and (reason := uploads.why_too_large()):
        return _failure(status, reason)
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    return _failure(status, _PLAIN_WORDS.get(status, error.description or error.name), headers)


def _is_api() -> bool:
    return "/api/" in request.path or request.endpoint == "health.healthz"


def _page_to_return_to() -> str | None:
    if is_swap():
        page = request.headers.get("HX-Current-URL", here())
        return local_path(_ORIGIN_OR_FRAGMENT.sub("", page))
    return here() if request.method == "GET" else None


def _broken(status: int) -> ResponseReturnValue:
    # The database may be the cause, so the page must not look the player up.
    treat_as_guest()
    return _failure(status, _PLAIN_WORDS[status], {"Retry-After": str(RETRY_SECONDS)})


def _failure(
    status: int, reason: str, headers: dict[str, str] | None = None, heading: str | None = None
) -> ResponseReturnValue:
    if _is_api():
        return jsonify(ok=False, error=reason), status, headers or {}
    if (ticket := tickets.current()) and not is_swap():
        return forms.send_back(ticket, status, reason)
    page = page_or_partial(
        "error.html", "_notice.html", status=status, reason=reason, heading=heading
    )
    return page, status, headers or {}
