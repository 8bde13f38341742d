"""Going to the OpenID Connect provider and coming back: to sign in or up, to link, or to confirm.

A trip starts from a link, since the CSP lets no form lead to another site, even by a redirect.
"""

from http import HTTPStatus

from flask import Blueprint, abort, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo.accounts import identities, provider, users
from uo.lib.refusal import Forbidden
from uo.models import db
from uo.staff import invitations
from uo.web import limits, metrics, proof, sessions, throttle, trips
from uo.web.addresses import local_path, public_url
from uo.web.forms import done
from uo.web.trips import Trip

blueprint = Blueprint("provider", __name__, url_prefix="/provider")


@blueprint.before_request
def require_provider() -> None:
    if not provider.is_on():
        abort(HTTPStatus.NOT_FOUND)


@blueprint.get("/sign-in/")
def sign_in() -> ResponseReturnValue:
    trip = Trip("sign in", _onward("dailies.index"), request.args.get("invitation", ""))
    return redirect(_url_of(trips.keep(trip)))


@blueprint.get("/confirm/")
def confirm() -> ResponseReturnValue:
    sessions.player()
    return redirect(_url_of(trips.keep(Trip("confirm", _onward("account.index")))))


@blueprint.get("/leave/")
def leave() -> ResponseReturnValue:
    """Go on with a trip that a form has begun. This page ends the form's chain of redirects."""
    url = _url_of(trips.current())
    return render_template("accounts/leaving.html", url=url), {"Refresh": f"0; url={url}"}


@blueprint.get("/callback/")
def callback() -> ResponseReturnValue:
    if "error" in request.args:
        flash(f"{provider.name()} did not sign you in, so nothing has changed.", "warning")
        return redirect(url_for("account.index" if sessions.visitor() else "accounts.login"))
    trip = trips.finish(request.args.get("state"))
    limits.spend({limits.PROVIDER_CALLS: throttle.address()})
    since = None if trip.purpose == "sign in" else trip.began_at
    code = request.args.get("code", "")
    subject = provider.subject_for(code, trip.state, _callback_url(), since=since)
    return {"sign in": _enter, "link": _link, "confirm": _confirm}[trip.purpose](trip, subject)


@blueprint.route("/name/", methods=["GET", "POST"])
def choose_name() -> ResponseReturnValue:
    if sessions.visitor():  # who has gone back, after choosing
        return redirect(url_for("hub.index"))
    trip = trips.current()
    if trip.subject is None:
        raise trips.lost()
    invitation = _admission(trip)
    if request.method != "POST":
        return render_template("accounts/newcomer.html", limits=users)
    limits.spend({limits.SIGN_UPS: throttle.address()})
    user = users.add_user(request.form.get("username", ""), None)
    identities.link(user, trip.subject)
    if invitation:
        invitations.take_place(invitation)
    sessions.sign_in(user, is_new=True)
    metrics.count_sign_up()
    return redirect(trip.onward)


def _enter(trip: Trip, subject: str) -> ResponseReturnValue:
    user = identities.player_of(subject)
    if user is None:
        _admission(trip)
        trips.keep(Trip(trip.purpose, trip.onward, trip.invitation, subject))
        return redirect(url_for(".choose_name"))
    if user.is_suspended:
        raise Forbidden(users.SUSPENDED, heading="You cannot sign in")
    sessions.sign_in(user)
    return redirect(trip.onward)


def _link(trip: Trip, subject: str) -> ResponseReturnValue:
    identities.link(sessions.player(), subject)
    db.session.commit()
    return done(f"You can sign in with {provider.name()} from now on", trip.onward)


def _confirm(trip: Trip, subject: str) -> ResponseReturnValue:
    if identities.subject_of(sessions.player()) != subject:
        reason = f"That account at {provider.name()} is not the one that this player signs in with."
        raise Forbidden(reason, heading="That is somebody else")
    proof.note_confirmed()
    return done("Thank you. You have ten minutes to make your change", trip.onward)


def _admission(trip: Trip) -> str | None:
    """Refuse a newcomer who may not sign up. Return the invitation, if they need one."""
    config = current_app.config
    if "open" in (config["SIGNUP"], config["OIDC_SIGNUP"]):
        return None
    if config["SIGNUP"] == "closed":
        reason = (
            "This site is not taking sign-ups. If you have an account, sign in with its password, "
            f"and link it to {provider.name()} on your account’s page."
        )
        raise Forbidden(reason, heading="Sign-up is closed")
    invitations.check(trip.invitation)
    return trip.invitation


def _onward(otherwise: str) -> str:
    return local_path(request.args.get("next")) or url_for(otherwise)


def _url_of(trip: Trip) -> str:
    limits.spend({limits.PROVIDER_CALLS: throttle.address()})
    return provider.sign_in_url(trip.state, _callback_url(), afresh=trip.purpose != "sign in")


def _callback_url() -> str:
    return public_url("accounts.provider.callback")
