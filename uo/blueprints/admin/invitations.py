"""Making and revoking invitations."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo.staff import invitations
from uo.web import sessions, shown_once
from uo.web.addresses import public_url
from uo.web.forms import attempt, done, lead_to

blueprint = Blueprint("invitations", __name__, url_prefix="/invitations")


@blueprint.get("/")
def index(link: str | None = None) -> str:
    if token := shown_once.take("invitation"):
        link = public_url("accounts.signup", invitation=token)
    return render_template(
        "admin/invitations.html", live=invitations.live(), link=link, limits=invitations
    )


@blueprint.post("/")
def issue() -> ResponseReturnValue:
    def with_link() -> ResponseReturnValue:
        note, places = request.form.get("note", ""), request.form.get("places", 0, type=int)
        with shown_once.new_token("invitation") as token:
            invitations.issue(sessions.staff(), note, places, token)
        return lead_to(url_for(".index"), index)

    return attempt(with_link, index)


@blueprint.post("/<row:invitation_id>/revoke/")
def revoke(invitation_id: int) -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        return done(invitations.revoke(sessions.staff(), invitation_id), url_for(".index"))

    return attempt(answer, index)
