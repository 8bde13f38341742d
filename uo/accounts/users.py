"""Names, passwords, and who a session belongs to."""

import hmac
import unicodedata
from functools import cache

from flask import current_app
from sqlalchemy import delete, select
from werkzeug.security import check_password_hash, generate_password_hash

from uo.accounts import stored_sessions
from uo.db import sql
from uo.lib.refusal import Refusal
from uo.models import ResetLink, User, db

LONGEST_NAME = 24
LONGEST_TYPED_NAME = 200
"""Checked before normalising, which takes minutes on a long enough run of accents."""

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 200

NO_PASSWORD = "none"
"""Not a hash, so no password matches it."""

NAME_TAKEN = "That name is taken. Try another."
SUSPENDED = "This account is suspended."

# Persian and several Indic scripts need these two inside words.
_JOINERS = "\u200c\u200d"
# Letters and marks by category, which are drawn as nothing.
_BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0" + "".join(map(chr, range(0xFE00, 0xFE10)))


def name_key(name: str) -> str:
    """Fold away whatever lets two names look alike: case, Unicode form, spacing, blanks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(char for char in folded if char not in _JOINERS + _BLANKS).split())


def is_printable(text: str) -> bool:
    return all(char.isprintable() or char in _JOINERS for char in text)


def read_name(typed: str, longest: int = LONGEST_NAME) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed[:LONGEST_TYPED_NAME]).split())
    if len(name) > longest or len(typed) > LONGEST_TYPED_NAME:
        raise Refusal(f"A name can have {longest} characters at most.")
    if not is_printable(name):
        raise Refusal("A name cannot hold control characters.")
    if not any(char.isalnum() for char in name_key(name)):
        raise Refusal("A name needs at least one letter or digit.")
    return name


def check_new_password(password: str) -> None:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refusal(f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")


def hash_password(password: str) -> str:
    check_new_password(password)
    return generate_password_hash(_comparable(password), _hash_method())


def has_password(user: User, password: str) -> bool:
    if len(password) > LONGEST_PASSWORD:
        return False
    return check_password_hash(user.password_hash, _comparable(password))


def is_passwordless(user: User) -> bool:
    return user.password_hash == NO_PASSWORD


def set_password(user: User, password: str) -> None:
    """Change a password, which ends every session that the player has, and any reset link."""
    user.password_hash = hash_password(password)
    stored_sessions.end_all(user)
    db.session.execute(delete(ResetLink).filter_by(user_id=user.id))
    db.session.commit()


def create_user(typed_name: str, password: str) -> User:
    user = add_user(typed_name, password)
    db.session.commit()
    return user


def add_user(typed_name: str, password: str | None) -> User:
    """Make an account as the first step of a transaction, which the caller commits."""
    name = read_name(typed_name)
    password_hash = NO_PASSWORD if password is None else hash_password(password)
    row = sql.insert(User).values(name=name, name_key=name_key(name), password_hash=password_hash)
    user: User | None = db.session.scalar(row.on_conflict_do_nothing().returning(User))
    if user is None:
        db.session.rollback()
        raise Refusal(NAME_TAKEN)
    return user


def find_user(typed_name: str) -> User | None:
    try:
        key = name_key(read_name(typed_name))
    except Refusal:
        return None
    return db.session.scalar(select(User).where(User.name_key == key))


def authenticate(typed_name: str, password: str) -> User:
    user = find_user(typed_name)
    if user and is_passwordless(user):
        user = None
    # An unknown name costs a hash too, so that the wait does not say which names exist.
    matches = has_password(user or User(password_hash=_decoy_hash(_hash_method())), password)
    if user is None or not matches:
        raise Refusal("That name and password do not match.")
    if user.is_suspended:
        raise Refusal(SUSPENDED)
    return user


def user_of_session(session_id: str) -> User | None:
    user_id, _, token = session_id.partition(":")
    user = db.session.get(User, int(user_id))
    if user is None or user.is_suspended or not hmac.compare_digest(user.session_token, token):
        return None
    return user


def _comparable(password: str) -> str:
    """Keyboards differ in how they encode an accent."""
    return unicodedata.normalize("NFKC", password)


def _hash_method() -> str:
    return str(current_app.config.get("PASSWORD_HASH_METHOD", "scrypt"))


@cache
def _decoy_hash(method: str) -> str:
    return generate_password_hash("", method)
