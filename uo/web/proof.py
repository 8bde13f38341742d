"""Making sure that it is the player, and not whoever found their browser signed in."""

from datetime import timedelta

from flask import Flask, request, session

from uo import daily
from uo.accounts import provider, users
from uo.lib.refusal import Refusal
from uo.models import User
from uo.web import throttle

CONFIRMATION_LASTS = timedelta(minutes=10)

_KEY = "confirmed_until"


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(
        is_confirmed=is_confirmed,
        is_passwordless=users.is_passwordless,
        provider_name=provider.name,
    )


def require(user: User) -> None:
    """Check the form's password. A player who has none must have just been to the provider."""
    if not users.is_passwordless(user):
        with throttle.password_guess(user.name):
            if not users.has_password(user, request.form.get("password", "")):
                raise Refusal("That is not your current password.")
    elif not is_confirmed():
        raise Refusal("Confirm that it is you first.")


def note_confirmed() -> None:
    session[_KEY] = daily.now() + CONFIRMATION_LASTS


def is_confirmed() -> bool:
    return _KEY in session and daily.now() < session[_KEY]
