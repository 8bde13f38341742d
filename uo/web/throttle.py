"""Whom a request's rate limits count against."""

import ipaddress
from collections.abc import Iterator
from contextlib import contextmanager

from flask import request

from uo import daily
from uo.accounts import users
from uo.declaration import Game
from uo.lib.refusal import Unavailable
from uo.models import User
from uo.puzzles import schedule
from uo.puzzles.sources import PuzzleName
from uo.web import limits

HOUSEHOLD_PREFIX = 64


def address() -> str:
    """Name the client's network. With IPv6, one subscriber has a whole /64 to choose from."""
    try:
        client = ipaddress.IPv6Address(request.remote_addr)
    except ValueError:
        return request.remote_addr or ""
    return str(client.ipv4_mapped or ipaddress.IPv6Network((int(client), HOUSEHOLD_PREFIX), False))


@contextmanager
def password_guess(name: str) -> Iterator[None]:
    """Count the block as a wrong password for `name`, unless it ends without an error."""
    key = users.name_key(name[: users.LONGEST_TYPED_NAME])
    guess = {limits.GUESSES_FROM_HERE: f"{address()} {key}", limits.GUESSES: key}
    limits.spend({limits.SIGN_INS: address(), **guess})
    yield
    limits.refund(guess)


@contextmanager
def email(charges: limits.Charges) -> Iterator[None]:
    """Count the block as a message. If the mail server fails, only the network has paid."""
    limits.spend({limits.MAIL_FROM_HERE: address(), **charges})
    try:
        yield
    except Unavailable:
        limits.refund(charges)
        raise


def trial(user: User) -> None:
    limits.spend({limits.TRIALS: user.id, limits.TRIALS_FROM_HERE: address()})


def result(user: User, game: Game, name: PuzzleName) -> None:
    """Count a posted result, unless it is for today's daily, whose puzzle is made only once."""
    todays = schedule.dailies_if_any(game, daily.today())
    if all(each.name != name for each in todays):
        limits.spend({limits.RESULTS: user.id, limits.RESULTS_FROM_HERE: address()})
