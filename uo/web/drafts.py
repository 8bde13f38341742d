"""Holding what a form sent, too long for a cookie, while its sender looks over a preview of it.

A draft is kept as a receipt is, and so is swept away with those.
"""

from typing import Any

from uo.lib import tokens
from uo.models import User
from uo.web import receipts


def keep(user: User, fields: dict[str, Any]) -> str:
    """Return the name by which this player, and no other, can have the fields back."""
    name = tokens.new()
    receipts.claim(_key(user, name))
    receipts.file(_key(user, name), fields, user)
    return name


def read(user: User, name: str) -> dict[str, Any] | None:
    return receipts.answer_to(_key(user, name))


def drop(user: User, name: str) -> None:
    receipts.give_up(_key(user, name))


def _key(user: User, name: str) -> str:
    return tokens.derived("draft", user.id, name)
