"""Signing up, in and out."""

from collections.abc import Callable

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from uo import accounts, limits
from uo.models import User
from uo.refusal import Forbidden, Refusal
from uo.web import sessions, throttle

blueprint = Blueprint("accounts", __name__, url_prefix="/accounts")


@blueprint.route("/signup/", methods=["GET", "POST"])
def signup() -> ResponseReturnValue:
    if current_app.config["SIGNUP"] != "open":
        raise Forbidden("This site is not taking sign-ups. You can still play as a guest.")
    return _entrance("accounts/signup.html", _create_user)


@blueprint.route("/login/", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    return _entrance("accounts/login.html", _authenticate)


@blueprint.post("/logout/")
def logout() -> ResponseReturnValue:
    sessions.sign_out()
    return redirect(url_for("hub.index"))


@blueprint.get("/api/session/")
def session() -> ResponseReturnValue:
    """Tell a page that has been open for long who is signed in now, with a fresh token."""
    return {"ok": True, "user": sessions.player().id, "token": generate_csrf()}


def _create_user(name: str, password: str) -> User:
    limits.spend({limits.SIGN_UPS: throttle.address()})
    return accounts.create_user(name, password)


def _authenticate(name: str, password: str) -> User:
    with throttle.password_guess(name):
        return accounts.authenticate(name, password)


def _entrance(template: str, admit: Callable[[str, str], User]) -> ResponseReturnValue:
    """Show a form that asks a name and a password, and sign in whoever `admit` returns."""
    onward = sessions.local_path(request.values.get("next"))
    form = {"next": onward, "limits": accounts}
    if request.method != "POST":
        return render_template(template, **form)
    name = request.form.get("username", "")
    try:
        sessions.sign_in(admit(name, request.form.get("password", "")))
    except Refusal as refusal:
        page = render_template(template, name=name, reason=refusal, **form)
        return page, refusal.status, refusal.headers
    return redirect(onward or url_for("dailies.index"))
