"""One's own page: a player's streaks and settings, and anyone's record in this browser."""

from collections.abc import Callable
from functools import wraps

from flask import (
    Blueprint,
    Response,
    redirect,
    render_template,
    request,
    stream_with_context,
    url_for,
)
from flask.typing import ResponseReturnValue

from uo.accounts import users
from uo.games import registry
from uo.models import User
from uo.privacy import personal_data
from uo.scoring import streaks, summaries
from uo.web import limits, proof, sessions
from uo.web.forms import attempt, done, lead_to

blueprint = Blueprint("account", __name__, url_prefix="/accounts")


@blueprint.get("/")
def index() -> str:
    user = sessions.visitor()
    return _page(user) if user else render_template("accounts/guest.html")


def _page(user: User) -> str:
    all_totals = summaries.totals_by_game(user)
    return render_template(
        "accounts/account.html",
        streaks=streaks.of(user.id),
        all_totals=[
            (game, all_totals[slug])
            for slug, game in registry.puzzle_games().items()
            if slug in all_totals
        ],
        limits=users,
    )


def _behind_password(
    change: Callable[[User], ResponseReturnValue],
) -> Callable[[], ResponseReturnValue]:
    """Ask for the password again, and show any refusal beside the form that it came from."""

    @wraps(change)
    def view() -> ResponseReturnValue:
        user = sessions.player()

        def answer() -> ResponseReturnValue:
            proof.require(user)
            return change(user)

        return attempt(answer, lambda: _page(user))

    return view


@blueprint.post("/password/")
@_behind_password
def password(user: User) -> ResponseReturnValue:
    done_to_it = "set" if users.is_passwordless(user) else "changed"
    users.set_password(user, request.form.get("new_password", ""))
    sessions.sign_in(user)
    news = f"Your password is {done_to_it}, and your other devices are signed out"
    return done(news, url_for(".index"))


@blueprint.post("/delete/")
@_behind_password
def delete(user: User) -> ResponseReturnValue:
    personal_data.erase(user)
    sessions.sign_out()
    return lead_to(url_for(".deleted"), deleted)


@blueprint.get("/deleted/")
def deleted() -> ResponseReturnValue:
    if sessions.visitor():
        return redirect(url_for(".index"))
    return render_template("accounts/deleted.html")


@blueprint.post("/hiding/")
def hiding() -> ResponseReturnValue:
    user = sessions.player()
    limits.spend({limits.ACCOUNT_CHORES: user.id})
    personal_data.set_hidden(user, "hidden" in request.form)
    news = f"You are {'hidden from' if user.is_hidden else 'back on'} the public leaderboards"
    return done(news, url_for(".index"))


@blueprint.get("/data/")
def data() -> ResponseReturnValue:
    user = sessions.visitor()
    if user is None:
        # Coming back to a download would leave the sign-in form on the screen.
        return redirect(url_for("accounts.login", next=url_for(".index")))
    limits.spend({limits.ACCOUNT_CHORES: user.id})
    attachment = {"Content-Disposition": "attachment; filename=uo-account.json"}
    text = stream_with_context(personal_data.download(user))
    return Response(text, mimetype="application/json", headers=attachment)
