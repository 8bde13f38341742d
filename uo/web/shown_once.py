"""Carrying a link's token from the form that makes it to the page that shows it.

The session holds only a seed. The token is worked out from that, the session's CSRF secret and the
site's key, so it is in no cookie, row or address.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import session

from uo.lib import tokens
from uo.web.sessions import CSRF_FIELD

_KEY = "shown_once"


@contextmanager
def new_token(purpose: str) -> Iterator[str]:
    """Give a block a token, which `take` will give again unless the block fails."""
    seed = tokens.new()
    yield _token(seed)
    session[_KEY] = {"purpose": purpose, "seed": seed}


def take(purpose: str) -> str | None:
    if session.get(_KEY, {}).get("purpose") != purpose:
        return None
    return _token(session.pop(_KEY)["seed"])


def _token(seed: str) -> str:
    return tokens.derived("link", seed, session.get(CSRF_FIELD))
