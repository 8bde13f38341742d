"""Where a player is signed in, and signing those devices out."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo.accounts import stored_sessions
from uo.lib.refusal import Refusal
from uo.models import db
from uo.web import limits, sessions
from uo.web.forms import done

blueprint = Blueprint("devices", __name__, url_prefix="/accounts/sessions")


@blueprint.get("/")
def index() -> str:
    theirs, this = stored_sessions.of(sessions.player()), sessions.current_id()
    in_order = sorted(theirs, key=lambda stored: stored.id != this)
    return render_template("accounts/sessions.html", sessions=in_order, this=this)


@blueprint.post("/end/")
def end() -> ResponseReturnValue:
    user, wanted = sessions.player(), request.form.get("session")
    stored = next((each for each in stored_sessions.of(user) if each.id == wanted), None)
    if stored is None:
        raise Refusal("That device is already signed out.")
    news = f"{stored.device} is signed out"
    stored_sessions.end(user.id, stored.id)
    db.session.commit()
    return done(news, url_for(".index"))


@blueprint.post("/end-others/")
def end_others() -> ResponseReturnValue:
    user = sessions.player()
    limits.spend({limits.ACCOUNT_CHORES: user.id})
    stored_sessions.end_all(user, but=sessions.current_id())
    db.session.commit()
    return done("Every other device is signed out", url_for(".index"))
