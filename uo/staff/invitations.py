"""Links that let people sign up while `UO_SIGNUP` is `invite`."""

from collections.abc import Sequence
from datetime import timedelta

from flask import current_app
from sqlalchemy import ColumnElement, delete, select, update

from uo import daily
from uo.accounts import users
from uo.lib import tokens
from uo.lib.refusal import Forbidden, Refusal
from uo.models import Invitation, User, db
from uo.staff import log

LIFETIME_DAYS = 14
MOST_PLACES = 500
LONGEST_NOTE = 60


def live() -> Sequence[Invitation]:
    query = select(Invitation).where(_is_live()).order_by(Invitation.id.desc())
    return db.session.scalars(query).all()


def issue(by: User, note: str, places: int, token: str | None = None) -> str:
    """Return the token of a new invitation, which admits `places` people."""
    if not 1 <= places <= MOST_PLACES:
        raise Refusal(f"An invitation is for 1 to {MOST_PLACES} people.")
    note = " ".join(note.split())
    if len(note) > LONGEST_NOTE or not users.is_printable(note):
        raise Refusal(f"A note can have {LONGEST_NOTE} characters, and no control characters.")
    db.session.execute(delete(Invitation).where(~_is_live()))
    token = token or tokens.new()
    invitation = Invitation(
        token_hash=tokens.hashed(token),
        note=note,
        places_left=places,
        expires_at=daily.now() + timedelta(days=LIFETIME_DAYS),
    )
    db.session.add(invitation)
    db.session.flush()
    people = "one person" if places == 1 else f"{places} people"
    log.commit(by, f"Made invitation {invitation.id}, for {people}")
    return token


def revoke(by: User, invitation_id: int) -> str:
    removal = delete(Invitation).where(Invitation.id == invitation_id)
    if db.session.scalar(removal.returning(Invitation.id)) is None:
        raise Refusal("That invitation has already ended.")
    return log.commit(by, f"Revoked invitation {invitation_id}")


def check(token: str) -> None:
    if not token:
        otherwise = "" if current_app.config["PRIVATE"] else ", or play as a guest"
        reason = f"Sign-up here is by invitation. Ask the site’s staff for one{otherwise}."
        raise Forbidden(reason, heading="You need an invitation")
    if db.session.scalar(select(Invitation.id).where(_admits(token))) is None:
        raise _dead()


def accept(token: str, name: str, password: str) -> User:
    """Make an account and take one of the invitation's places, or do neither."""
    user = users.add_user(name, password)
    take_place(token)
    db.session.commit()
    return user


def take_place(token: str) -> None:
    """The caller commits. If there is no place left, its transaction is undone."""
    taking = update(Invitation).where(_admits(token)).values(places_left=Invitation.places_left - 1)
    if db.session.scalar(taking.returning(Invitation.id)) is None:
        db.session.rollback()
        raise _dead()


def _dead() -> Forbidden:
    reason = "This invitation is used up or has ended. Ask the site’s staff for another."
    return Forbidden(reason, heading="This invitation has ended")


def _is_live() -> ColumnElement[bool]:
    return (Invitation.places_left > 0) & (Invitation.expires_at > daily.now())


def _admits(token: str) -> ColumnElement[bool]:
    return (Invitation.token_hash == tokens.hashed(token)) & _is_live()
