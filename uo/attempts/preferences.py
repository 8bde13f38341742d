"""A player's switches and lessons done. Each is set alone, so two devices never undo each other."""

import re

from sqlalchemy import select

from uo.db import sql
from uo.lib.refusal import Refusal, TooLarge
from uo.models import Preference, User, db

MOST_KEPT = 200

_NAME = re.compile(r"[\w:-]{1,80}", re.ASCII)


def of(user: User) -> dict[str, bool]:
    theirs = select(Preference.name, Preference.is_on).filter_by(user_id=user.id)
    return {row.name: row.is_on for row in db.session.execute(theirs.order_by(Preference.name))}


def change(user: User, changes: object) -> None:
    if not isinstance(changes, dict) or not all(type(on) is bool for on in changes.values()):
        raise Refusal("preferences must be an object whose values are true or false.")
    if not all(map(_NAME.fullmatch, changes)):
        raise Refusal("A preference’s name is up to 80 letters, digits, colons and hyphens.")
    sql.lock(f"attempts:{user.id}")
    if len(of(user) | changes) > MOST_KEPT:
        raise TooLarge(f"An account keeps {MOST_KEPT} preferences at most.")
    rows = [{"user_id": user.id, "name": name, "is_on": on} for name, on in changes.items()]
    sql.put(Preference, rows)
    db.session.commit()
