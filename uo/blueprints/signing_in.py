"""Signing up, in and out, and setting a forgotten password."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from uo.accounts import resets, slips, users
from uo.blueprints import forgotten, provider_trips
from uo.lib.refusal import Forbidden, Refusal
from uo.models import User
from uo.staff import first_account, invitations
from uo.web import limits, metrics, sessions, throttle
from uo.web.addresses import local_path
from uo.web.forms import attempt, done

blueprint = Blueprint("accounts", __name__, url_prefix="/accounts")
blueprint.register_blueprint(forgotten.blueprint)
blueprint.register_blueprint(provider_trips.blueprint)


@blueprint.route("/signup/", methods=["GET", "POST"])
def signup() -> ResponseReturnValue:
    if current_app.config["SIGNUP"] == "closed":
        reason = "This site is not taking sign-ups."
        if not current_app.config["PRIVATE"]:
            reason += " You can still play as a guest."
        raise Forbidden(reason, heading="Sign-up is closed")
    invitation = None
    if current_app.config["SIGNUP"] == "invite":
        invitation = request.args.get("invitation", "")
        invitations.check(invitation)
    return _entrance("accounts/signup.html", partial(_create_user, invitation), is_new=True)


@blueprint.route("/login/", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    return _entrance("accounts/login.html", _authenticate)


@blueprint.route("/reset/<token>/", methods=["GET", "POST"])
def reset(token: str) -> ResponseReturnValue:
    name = resets.owner(token).name

    def answer() -> ResponseReturnValue:
        sessions.sign_in(resets.redeem(token, request.form.get("password", "")))
        return done("Your new password is set, and you are signed in", url_for("account.index"))

    return _form("accounts/reset.html", answer, name=name, is_name_fixed=True)


@blueprint.route("/first-staff/<staff_token>/", methods=["GET", "POST"])
def first_staff(staff_token: str) -> ResponseReturnValue:
    first_account.check(staff_token)

    def answer() -> ResponseReturnValue:
        name, password = request.form.get("username", ""), request.form.get("password", "")
        sessions.sign_in(first_account.create(staff_token, name, password), is_new=True)
        return done("You are signed in, as the site’s staff", url_for("admin.site.index"))

    return _form("accounts/first_staff.html", answer)


@blueprint.get("/slip/")
def slip_code() -> ResponseReturnValue:
    """Take a slip's code from someone who cannot scan it."""
    code = request.args.get("code")
    if code is None:
        return render_template("accounts/slip_code.html", code="")
    try:
        slips.holder(code)
    except Refusal as refusal:
        return render_template("accounts/slip_code.html", code=code, reason=refusal), refusal.status
    return redirect(url_for(".slip", code="-".join(code.split())))


@blueprint.route("/slip/<code>/", methods=["GET", "POST"])
def slip(code: str) -> ResponseReturnValue:
    name = slips.holder(code).name

    def answer() -> ResponseReturnValue:
        sessions.sign_in(slips.redeem(code, request.form.get("password", "")))
        return redirect(url_for("dailies.index"))

    return _form("accounts/slip.html", answer, name=name, is_name_fixed=True)


@blueprint.post("/logout/")
def logout() -> ResponseReturnValue:
    sessions.sign_out()
    return redirect(url_for("hub.index"))


@blueprint.get("/api/session/")
def session() -> ResponseReturnValue:
    """Tell a page that has been open for long who is signed in now, with a fresh token."""
    return {"ok": True, "user": sessions.player().id, "token": generate_csrf()}


def _create_user(invitation: str | None, name: str, password: str) -> User:
    limits.spend({limits.SIGN_UPS: throttle.address()})
    if invitation:
        user = invitations.accept(invitation, name, password)
    else:
        user = users.create_user(name, password)
    metrics.count_sign_up()
    return user


def _authenticate(name: str, password: str) -> User:
    with throttle.password_guess(name):
        return users.authenticate(name, password)


def _entrance(
    template: str, admit: Callable[[str, str], User], *, is_new: bool = False
) -> ResponseReturnValue:
    """Show a form that asks a name and a password, and sign in whoever `admit` returns."""
    onward = local_path(request.values.get("next"))
    name = request.form.get("username", "")

    def answer() -> ResponseReturnValue:
        sessions.sign_in(admit(name, request.form.get("password", "")), is_new=is_new)
        return redirect(onward or url_for("dailies.index"))

    return _form(template, answer, name=name, next=onward)


def _form(
    template: str, answer: Callable[[], ResponseReturnValue], **context: object
) -> ResponseReturnValue:
    page = partial(render_template, template, limits=users, **context)
    return attempt(answer, page) if request.method == "POST" else page()
