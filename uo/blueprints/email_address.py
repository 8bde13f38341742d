"""A player's email address: giving one, confirming it and taking it back."""

from http import HTTPStatus

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo.accounts import emails, mail
from uo.web import limits, proof, sessions, throttle
from uo.web.addresses import public_url
from uo.web.forms import done

blueprint = Blueprint("email", __name__, url_prefix="/accounts/email")


@blueprint.before_request
def _require_mail() -> None:
    if not mail.is_on():
        abort(HTTPStatus.NOT_FOUND)


@blueprint.get("/")
def index() -> str:
    user = sessions.player()
    return render_template(
        "accounts/email.html",
        address=emails.address_of(user),
        unconfirmed=emails.unconfirmed_of(user),
    )


@blueprint.post("/change/")
def change() -> ResponseReturnValue:
    user, address = sessions.player(), mail.read_address(request.form.get("address", ""))
    proof.require(user)
    with throttle.email({limits.CONFIRMATIONS: user.id, limits.MAIL_TO: emails.key(address)}):
        emails.ask_to_confirm(user, address, lambda token: public_url("email.confirm", token=token))
    news = f"We have sent you a link. Open it within {emails.CONFIRMATION_HOURS} hours"
    return done(news, url_for(".index"))


@blueprint.route("/confirm/<token>/", methods=["GET", "POST"])
def confirm(token: str) -> ResponseReturnValue:
    user = sessions.player()
    if request.method != "POST":
        return render_template(
            "accounts/confirm_email.html", address=emails.to_confirm(user, token)
        )
    emails.confirm(user, token)
    return done("Your address is confirmed", url_for(".index"))


@blueprint.post("/remove/")
def remove() -> ResponseReturnValue:
    user = sessions.player()
    proof.require(user)
    emails.remove(user)
    return done("Your address is removed", url_for(".index"))
