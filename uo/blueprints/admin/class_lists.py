"""Adding players from a list, with a look at their names first, and printing their slips."""

from dataclasses import asdict, replace
from typing import Any

import segno
from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from uo.accounts import slips, users
from uo.leagues import changes, roster
from uo.lib import spreadsheets, tokens
from uo.lib.refusal import Conflict, Refusal
from uo.models import League, db
from uo.staff import players
from uo.staff.class_lists import enrolling
from uo.staff.class_lists.enrolling import IfTaken, Order, Plan
from uo.web import drafts, sessions
from uo.web.addresses import public_url
from uo.web.forms import attempt, done
from uo.web.reading import row_arg
from uo.web.templating import counted

blueprint = Blueprint("class_lists", __name__, url_prefix="/players")


@blueprint.get("/add/")
def index() -> str:
    staff, draft = sessions.staff(), request.args.get("draft")
    order, plan, trouble = Order(text="", owner=staff.name), None, None
    if draft:
        try:
            order = _drafted(draft)
            plan = enrolling.plan(order)
        except Refusal as refusal:
            trouble = str(refusal)
    return render_template(
        "admin/add_players.html",
        draft=draft,
        order=order,
        plan=plan,
        seen=_fingerprint(plan) if plan else None,
        trouble=trouble,
        leagues=[each for each in roster.leagues_of(staff) if roster.is_owner(staff, each)],
        longest_name=users.LONGEST_NAME,
        longest_league=changes.LONGEST_NAME,
    )


@blueprint.post("/add/")
def check() -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        staff = sessions.staff()
        draft = drafts.keep(staff, asdict(_posted_order()))
        drafts.drop(staff, request.form.get("replaces", ""))
        return redirect(url_for(".index", draft=draft))

    return attempt(answer, index)


@blueprint.post("/add/confirm/")
def confirm() -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        staff, draft = sessions.staff(), request.form.get("draft", "")
        plan = enrolling.plan(_drafted(draft))
        if request.form.get("seen") != _fingerprint(plan):
            raise Conflict("One of these names has just been taken. Look them over again.")
        added, league = enrolling.carry_out(staff, plan)
        drafts.drop(staff, draft)
        news = f"{counted(len(added), 'account')} made"
        league_id = league.id if league else None
        if added:
            onward = url_for(
                ".slips_page", league_id=league_id, first=added[0].id, last=added[-1].id
            )
        else:
            onward = url_for("leagues.show", league_id=league_id) if league else url_for(".index")
        return done(news, onward)

    return attempt(answer, index)


@blueprint.get("/slips/")
def slips_page() -> str:
    unused = _chosen_slips()
    live = sorted((each for each in unused if each.code), key=lambda each: each.player.name_key)
    league_id = row_arg("league_id")
    return render_template(
        "admin/slips.html",
        league=db.session.get(League, league_id) if league_id else None,
        slips=[(each, _qr_code(public_url("accounts.slip", code=each.code))) for each in live],
        run_out=len(unused) - len(live),
        chosen=_choice(),
        next_id=unused[-1].player.id + 1 if len(unused) == slips.MOST_AT_ONCE else None,
        address=public_url("accounts.slip_code"),
        days=slips.LIFETIME_DAYS,
    )


@blueprint.post("/slips/")
def renew_slips() -> ResponseReturnValue:
    def answer() -> ResponseReturnValue:
        news = players.renew_slips(sessions.staff(), [each.player for each in _chosen_slips()])
        return done(news, url_for(".slips_page", **_choice()))

    return attempt(answer, slips_page)


def _posted_order() -> Order:
    """A file takes the place of whatever is in the box."""
    form, file = request.form, request.files.get("file")
    text = spreadsheets.decode(file.read()) if file else form.get("names", "")
    if not text.strip():
        raise Refusal("That file is empty." if file else "Paste some names, or choose a file.")
    return Order(
        text=text,
        columns=form.get("columns", ""),
        if_taken=next((each for each in IfTaken if each == form.get("taken")), IfTaken.REFUSE),
        league=form.get("league", ""),
        owner=form.get("owner") or sessions.staff().name,
        is_public=form.get("leaderboards") == "on",
    )


def _drafted(draft: str) -> Order:
    fields = drafts.read(sessions.staff(), draft)
    if fields is None:
        raise Refusal("That list has been added, or was left for an hour. Give it again.")
    return replace(Order(**fields), if_taken=IfTaken(fields["if_taken"]))


def _fingerprint(plan: Plan) -> str:
    return tokens.derived("plan", plan.lines)


def _choice() -> dict[str, Any]:
    return {name: row_arg(name) for name in ("league_id", "first", "last")}


def _chosen_slips() -> list[slips.Printable]:
    return slips.unused(**_choice())


def _qr_code(link: str) -> Markup:
    # Any mask is valid, and trying all eight would take most of the time that 500 slips need.
    code = segno.make_qr(link, error="m", mask=2)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr-code", lineclass=None))
