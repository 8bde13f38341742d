"""What the staff pages share: reading a request, and answering a form."""

from collections.abc import Callable, Mapping

from flask import flash, g, redirect
from flask.typing import ResponseReturnValue

from uo.declaration import Game
from uo.models import db
from uo.refusal import Refusal, Unknown
from uo.web.reading import number_arg


def page_arg() -> int:
    return number_arg("page") or 1


def game_among(games: Mapping[str, Game], slug: str) -> Game:
    if slug not in games:
        raise Unknown(f"The game must be one of {', '.join(games)}.")
    return games[slug]


def attempt(
    answer: Callable[[], ResponseReturnValue], page: Callable[[], str]
) -> ResponseReturnValue:
    """Answer a form. If that is refused, show the form's `page` again with the reason."""
    try:
        return answer()
    except Refusal as refusal:
        db.session.rollback()
        g.refusal = refusal
        return page(), refusal.status


def done(what: str, onward: str) -> ResponseReturnValue:
    flash(f"{what}.")
    return redirect(onward)
