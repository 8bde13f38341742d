"""Carrying a form out once. Each form on a page has a ticket, and a repeat gets the first answer.

A post with no ticket is a program's, and is carried out each time that it comes.
"""

import hashlib
import secrets
from http import HTTPStatus
from typing import Any, NamedTuple

from flask import Flask, Response, current_app, g, redirect, request, session, url_for
from flask.sessions import session_json_serializer
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import SQLAlchemyError

from uo.lib import tokens
from uo.models import db
from uo.web import receipts
from uo.web.addresses import here, local_path
from uo.web.sessions import CSRF_FIELD, USER_KEY, visitor
from uo.web.templating import is_swap

FIELD = "form_ticket"


class Ticket(NamedTuple):
    key: str
    """The same only for the same copy of a form, filled in the same way."""

    page: str
    """The address of the page that the form was on."""


def init_app(app: Flask) -> None:
    app.jinja_env.globals["new_ticket"] = _new
    app.before_request(_claim)
    # These two run in the opposite order.
    app.after_request(_leave_redirect_to_script)
    app.after_request(_settle)


def current() -> Ticket | None:
    """Return this request's ticket, if it has been admitted."""
    ticket: Ticket | None = g.get("ticket")
    return ticket


def admit() -> Ticket | None:
    """Take this request for a form from one of the site's own pages, if it has a ticket."""
    if FIELD in request.form:
        key = tokens.derived("ticket", here(), sorted(request.form.items(multi=True)), *_uploads())
        page = local_path(request.form[FIELD].partition(" ")[2])
        g.ticket = Ticket(key, page or url_for("hub.index"))
    return current()


def repeat_if_done(ticket: Ticket) -> ResponseReturnValue | None:
    """Answer a form whose CSRF token is stale only because its first sending signed in or out."""
    answer = receipts.answer_to(ticket.key)
    is_same_player = answer and _session_in(answer).get(USER_KEY) == session.get(USER_KEY)
    return _repeat(answer) if answer and is_same_player else None


def note_failure() -> None:
    """Say that the form was not carried out, though its answer may be a redirect."""
    g.has_form_failed = True


def _uploads() -> list[str]:
    """Name each file that came with the form by its contents."""
    digests = []
    for _, file in request.files.items(multi=True):
        digests.append(hashlib.sha256(file.read()).hexdigest())
        file.seek(0)
    return digests


def _new() -> str:
    page = here() if request.method == "GET" else ""
    return f"{secrets.token_urlsafe(16)} {page}"


def _claim() -> ResponseReturnValue | None:
    if not g.get("csrf_valid") or not (ticket := admit()):
        return None
    if answer := receipts.claim(ticket.key):
        return _repeat(answer)
    g.claimed_key = ticket.key
    return None


def _repeat(answer: receipts.Answer) -> ResponseReturnValue:
    """The browser may have dropped the first answer, and with it the cookie that it set."""
    kept = _session_in(answer)
    if kept.get(USER_KEY) != session.get(USER_KEY):
        session.clear()
    session.update(kept)
    return redirect(answer["location"], answer["status"])


def _settle(response: Response) -> Response:
    if key := g.pop("claimed_key", None):
        try:
            db.session.rollback()
            if response.location and not g.get("has_form_failed"):
                receipts.file(key, _answer_in(response), visitor())
            else:
                receipts.give_up(key)
        except SQLAlchemyError:
            # The answer is true all the same, and the claim that is left still stops a repeat.
            current_app.logger.warning("A form's receipt could not be written.")
    return response


def _answer_in(response: Response) -> receipts.Answer:
    # The CSRF secret stays with the browser, so that a receipt opens nothing in `shown_once`.
    kept = {name: value for name, value in session.items() if name != CSRF_FIELD}
    written = session_json_serializer.dumps(kept)  # as the cookie is, since it may hold times
    return {"status": response.status_code, "location": response.location, "session": written}


def _session_in(answer: receipts.Answer) -> dict[str, Any]:
    return dict(session_json_serializer.loads(answer["session"]))


def _leave_redirect_to_script(response: Response) -> Response:
    """A fetch would follow it out of sight, and use up the news that the next page is to show."""
    if current() and is_swap() and response.location:
        response.headers["HX-Redirect"] = response.headers.pop("Location")
        response.status_code = HTTPStatus.NO_CONTENT
    return response
