"""Making and revoking invitations."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import invitations
from uo.web import sessions
from uo.web.addresses import public_url
from uo.web.forms import attempt, done

blueprint = Blueprint("invitations", __name__, url_prefix="/invitations")


@blueprint.get("/")
def index(link: str | None = None) -> str:
    return render_template(
        "admin/invitations.html", live=invitations.live(), link=link, limits=invitations
    )


@blueprint.post("/")
def issue() -> ResponseReturnValue:
    def with_link() -> str:
        note, places = request.form.get("note", ""), request.form.get("places", 0, type=int)
        token = invitations.issue(sessions.staff(), note, places)
        return index(public_url("accounts.signup", invitation=token))

    return attempt(with_link, index)


@blueprint.post("/<row:invitation_id>/revoke/")
def revoke(invitation_id: int) -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        return done(invitations.revoke(sessions.staff(), invitation_id), url_for(".index"))

    return attempt(answer, index)
