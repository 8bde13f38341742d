"""Who is asking. A guest has no session, and so no cookie, until opening an account form."""

from datetime import timedelta

import flask_login
from flask import Flask, current_app, request, session
from flask.sessions import SecureCookieSessionInterface
from flask_wtf import CSRFProtect
from flask_wtf.csrf import CSRFError

from uo.accounts import users
from uo.lib.refusal import Forbidden, NotSignedIn
from uo.models import User
from uo.web.security import is_https

SESSION_LIFETIME = timedelta(days=400)  # the longest that browsers allow

# What a session holds. Flask-WTF and Flask-Login choose the first two names.
CSRF_FIELD = "csrf_token"
USER_KEY = "_user_id"
REFUSED_KEY = "refused"


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return is_https()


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
    flask_login.LoginManager(app, add_context_processor=False).user_loader(users.user_of_session)
    _Protection(app)


def has_cookie() -> bool:
    return current_app.config["SESSION_COOKIE_NAME"] in request.cookies


def visitor() -> User | None:
    """Return the signed-in player, or None for a guest."""
    if not has_cookie():
        return None
    user = flask_login.current_user._get_current_object()
    return user if isinstance(user, User) else None


def player() -> User:
    """Return the signed-in player, and turn a guest away."""
    user = visitor()
    if user is None:
        raise NotSignedIn("Sign in first.")
    return user


def staff() -> User:
    """Return the signed-in member of staff, and turn anyone else away."""
    user = player()
    if not user.is_staff:
        raise Forbidden("This page is for the site’s staff.")
    return user


def sign_in(user: User) -> None:
    waiting_form = session.get(REFUSED_KEY)
    # A fresh session has a fresh CSRF token, so another account's open tab cannot post as this one.
    session.clear()
    session.permanent = True
    if waiting_form:
        session[REFUSED_KEY] = waiting_form
    flask_login.login_user(user)


def sign_out() -> None:
    flask_login.logout_user()
    session.clear()
