"""Linking a player to their account at the OpenID Connect provider, and unlinking them."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from uo.accounts import identities, provider
from uo.blueprints.provider_trips import require_provider
from uo.web import proof, sessions, trips
from uo.web.forms import done

blueprint = Blueprint("linking", __name__, url_prefix="/accounts/provider")
blueprint.before_request(require_provider)


@blueprint.get("/")
def index() -> str:
    is_linked = identities.subject_of(sessions.player()) is not None
    return render_template("accounts/linking.html", is_linked=is_linked)


@blueprint.post("/link/")
def link() -> ResponseReturnValue:
    proof.require(sessions.player())
    trips.keep(trips.Trip("link", url_for(".index")))
    return redirect(url_for("accounts.provider.leave"))


@blueprint.post("/unlink/")
def unlink() -> ResponseReturnValue:
    user = sessions.player()
    proof.require(user)
    identities.unlink(user)
    return done(f"Your account is unlinked from {provider.name()}", url_for(".index"))
