"""Answering a form: going on with the news, or showing it again with the reason."""

from collections.abc import Callable

from flask import flash, g, redirect
from flask.typing import ResponseReturnValue

from uo.models import db
from uo.refusal import Refusal


def attempt(
    answer: Callable[[], ResponseReturnValue], page: Callable[[], str]
) -> ResponseReturnValue:
    """Answer a form. If that is refused, show its `page`, where the macro `refusal` says why."""
    try:
        return answer()
    except Refusal as refusal:
        db.session.rollback()
        g.refusal = refusal
        return page(), refusal.status, refusal.headers


def done(what: str, onward: str) -> ResponseReturnValue:
    """Go on to a page, where the macro `flashes` says what was done."""
    flash(f"{what}.")
    return redirect(onward)
