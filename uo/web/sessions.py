"""Who is asking. A guest has no session, and so no cookie, until opening an account form."""

from collections.abc import Callable

import flask_login
from flask import Blueprint, Flask, Response, g, request, session
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from flask_wtf import CSRFProtect
from flask_wtf.csrf import CSRFError

from uo.accounts import devices, stored_sessions, users
from uo.lib import tokens
from uo.lib.refusal import Forbidden, NotSignedIn
from uo.models import User, db
from uo.web.security import cookie_name, is_https

SESSION_LIFETIME = stored_sessions.LIFETIME

# What a session holds. Flask-WTF chooses the first name, and Flask-Login adds keys of its own.
CSRF_FIELD = "csrf_token"
USER_KEY = "player"
ID_KEY = "id"
REFUSED_KEY = "refused"
SIGNED_UP_KEY = "signed_up"

PLAYER_HEADER = "X-Player"
"""In a script's request, the id of the player whose page it runs on."""


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_name(self, app: Flask) -> str:
        return cookie_name()

    def get_cookie_path(self, app: Flask) -> str:
        return f"{request.script_root}/"

    def get_cookie_secure(self, app: Flask) -> bool:
        return is_https()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # Flask-Login reads every session, and `Vary: Cookie` would have a browser fetch each static
        # file again after every change of cookie.
        if request.endpoint != "static":
            super().save_session(app, session, response)


class _Protection(CSRFProtect):  # type: ignore[misc]
    def protect(self, apply_exemptions: bool = False) -> None:
        """Over HTTPS, Flask-WTF parses the Referer and lets a malformed one raise."""
        try:
            super().protect(apply_exemptions)
        except ValueError as error:
            raise CSRFError("The referrer is malformed.") from error


def init_app(app: Flask) -> None:
    app.config.update(
        PERMANENT_SESSION_LIFETIME=SESSION_LIFETIME,
        REMEMBER_COOKIE_NAME=None,  # the site sets none, and Flask-Login raises on a malformed one
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        SESSION_PROTECTION=None,  # it signs phones out whenever they change network
        WTF_CSRF_TIME_LIMIT=None,  # a board stays open for hours
    )
    app.session_interface = _Sessions()
    flask_login.LoginManager(app, add_context_processor=False).user_loader(_load_player)
    _Protection(app)


def needs_no_token(blueprint: Blueprint, view: Callable[..., object] | None = None) -> None:
    """Let a guest, who has no cookie, post to one view of a blueprint, or to all of them."""
    blueprint.record(lambda state: state.app.extensions["csrf"].exempt(view or blueprint))


def _load_player(claim: str) -> User | None:
    session.setdefault(USER_KEY, claim)  # a cookie from an older release lacks it
    # It lacks an id too. Every copy of it has the same CSRF secret, and so is given the same one.
    session_id = current_id() or tokens.derived("session", claim, session.get(CSRF_FIELD))
    found = stored_sessions.find(session_id)
    if found is None:
        return None if current_id() else _adopt(session_id, claim)
    stored, user = found
    if not stored_sessions.is_live(stored, user):
        return None
    session.setdefault(ID_KEY, session_id)
    stored_sessions.note_use(stored)
    return user


def _adopt(session_id: str, claim: str) -> User | None:
    user = users.user_of_session(claim)
    if user and stored_sessions.adopt(session_id, user, _device()):
        session[ID_KEY] = session_id
    return user


def _device() -> str:
    return devices.describe(request.user_agent.string)


def current_id() -> str | None:
    """Return the id of this session's row, unchecked."""
    session_id: str | None = session.get(ID_KEY)
    return session_id


def claimed_player_id() -> str:
    """Tell whose session this is, unchecked and with no query. It is empty for a guest."""
    return str(session.get(USER_KEY, "")).partition(":")[0]  # the rest is a session token


def has_cookie() -> bool:
    return cookie_name() in request.cookies


def visitor() -> User | None:
    """Return the signed-in player, or None for a guest."""
    if "visitor" not in g:
        proxy = flask_login.current_user
        is_signed_in = has_cookie() and proxy.is_authenticated
        # Flask-Login has just loaded this row, so fetching it costs no query.
        g.visitor = db.session.get(User, proxy.id) if is_signed_in else None
    user: User | None = g.visitor
    return user


def treat_as_guest() -> None:
    """Look no player up for the rest of this request. The session is left as it is."""
    g.visitor = None


def player() -> User:
    """Return the signed-in player, and turn a guest away."""
    user = visitor()
    # A page that stayed open while the account changed must get nothing of the new one's.
    if user is None or request.headers.get(PLAYER_HEADER, str(user.id)) != str(user.id):
        raise NotSignedIn("Sign in first.")
    return user


def staff() -> User:
    """Return the signed-in member of staff, and turn anyone else away."""
    user = player()
    if not user.is_staff:
        raise Forbidden("This page is for the site’s staff.")
    return user


def began_by_signing_up() -> bool:
    """If so, a guest's record in this browser is the player's own, and needs no asking about."""
    return SIGNED_UP_KEY in session


def sign_in(user: User, *, is_new: bool = False) -> None:
    """Begin a session in place of any that this browser had. It commits."""
    _end_this_session()
    session_id = stored_sessions.begin(user, _device())
    db.session.commit()
    waiting_form = session.get(REFUSED_KEY)
    # A fresh session has a fresh CSRF token, so another account's open tab cannot post as this one.
    session.clear()
    session.permanent = True
    if waiting_form:
        session[REFUSED_KEY] = waiting_form
    if is_new:
        session[SIGNED_UP_KEY] = True
    if flask_login.login_user(user):
        session[USER_KEY], session[ID_KEY] = user.get_id(), session_id
        g.visitor = user


def sign_out() -> None:
    _end_this_session()
    db.session.commit()
    flask_login.logout_user()
    session.clear()
    treat_as_guest()


def _end_this_session() -> None:
    if (user := visitor()) and (session_id := current_id()):
        stored_sessions.end(user.id, session_id)
