"""Answering a form: going on with the news, or showing it again with the reason.

A browser is always answered with a redirect, so that reloading and Back send nothing again. A
program, whose post has no ticket, gets the page and its status at once.
"""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from http import HTTPStatus
from urllib.parse import unquote, urlsplit

from flask import Flask, Response, flash, g, redirect, request, session
from flask.typing import ResponseReturnValue

from uo.lib import tokens
from uo.lib.refusal import Refusal
from uo.models import db
from uo.web import tickets
from uo.web.addresses import here
from uo.web.sessions import CSRF_FIELD, REFUSED_KEY, has_cookie
from uo.web.templating import is_swap

# Both travel in the session's cookie, which a browser drops if it is over 4 kB.
MOST_TYPED_BYTES = 1200
LONGEST_REASON = 250

_COOKIE_TEST = "needs-cookie"
_NEEDS_COOKIE = "Signing in needs a cookie. Allow cookies for this site, then try again."


@dataclass
class Refused:
    """A form that was not carried out, as the page that shows it again needs it."""

    form: str
    status: int
    reason: str
    typed: dict[str, str] = field(default_factory=dict)
    is_told: bool = False

    def tell(self) -> str:
        """Give the reason to the first part of the page that asks, and to no other."""
        reason, self.is_told = "" if self.is_told else self.reason, True
        return reason


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(refused=refused, typed=_typed)
    app.before_request(_recall_refused)
    app.after_request(_forget_refused)


def attempt(
    answer: Callable[[], ResponseReturnValue], page: Callable[[], str]
) -> ResponseReturnValue:
    """Answer a form. If that is refused, a program gets its `page`, which says why."""
    try:
        return answer()
    except Refusal as refusal:
        if tickets.current():
            raise
        db.session.rollback()
        g.refused = _this_form(refusal.status, str(refusal))
        return page(), refusal.status, refusal.headers


def done(what: str, onward: str) -> ResponseReturnValue:
    """Go on to a page, where the macro `flashes` says what was done."""
    flash(f"{what}.")
    return redirect(onward)


def lead_to(onward: str, page: Callable[[], ResponseReturnValue]) -> ResponseReturnValue:
    """Send a browser to the address of a page, and give a program the `page` itself."""
    return redirect(onward, HTTPStatus.SEE_OTHER) if tickets.current() else page()


def hold(ticket: tickets.Ticket, status: int, reason: str) -> None:
    """Keep the reason, and what was typed, until the form's page is next opened."""
    tickets.note_failure()
    session[REFUSED_KEY] = {"page": _name(ticket.page), "form": asdict(_this_form(status, reason))}


def send_back(ticket: tickets.Ticket, status: int, reason: str) -> ResponseReturnValue:
    """Return to the form's page, which will give the reason beside the form."""
    hold(ticket, status, reason)
    page = ticket.page
    if not has_cookie() and _COOKIE_TEST not in page:
        page += f"{'&' if '?' in page else '?'}{_COOKIE_TEST}"
    # A script that went to a fragment of the page that it is on would load nothing.
    return redirect(page if is_swap() else f"{page}#refusal", HTTPStatus.SEE_OTHER)


def refused(action: str | None = None) -> Refused | None:
    """Return the form that this page shows again. Given an action, only if it was sent there."""
    found: Refused | None = g.get("refused")
    return found if found and (action is None or found.form == _name(action)) else None


def _typed(action: str, name: str, default: object = "") -> object:
    found = refused(action)
    return found.typed.get(name, default) if found else default


def _name(address: str) -> str:
    """Name a page or a form by its path, without giving away a token that the path may hold."""
    return tokens.derived("address", unquote(urlsplit(address).path))


def _this_form(status: int, reason: str) -> Refused:
    typed: dict[str, str] = {}
    for name, value in request.form.items():
        is_secret = "password" in name or name in (CSRF_FIELD, tickets.FIELD, "next")
        if not is_secret and len(json.dumps(typed | {name: value})) <= MOST_TYPED_BYTES:
            typed[name] = value
    return Refused(_name(here()), int(status), reason[:LONGEST_REASON], typed)


def _recall_refused() -> None:
    if request.method != "GET" or is_swap():
        return
    if not has_cookie():
        if _COOKIE_TEST in request.args:
            g.refused = _this_form(HTTPStatus.BAD_REQUEST, _NEEDS_COOKIE)
    elif request.endpoint != "static":
        held = session.get(REFUSED_KEY)
        if held and held["page"] == _name(here()):
            g.refused = Refused(**held["form"])


def _forget_refused(response: Response) -> Response:
    """The page has the refusal's status. One that is away, or wants a sign-in, is waited for."""
    found = refused() if request.method == "GET" else None
    if found and not response.location and response.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
        session.pop(REFUSED_KEY, None)
        if response.status_code == HTTPStatus.OK:
            response.status_code = found.status
    return response
