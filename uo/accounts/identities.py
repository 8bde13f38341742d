"""Which player each of the provider's subjects is. Nothing is ever matched by name or address."""

from sqlalchemy import delete, select

from uo.accounts import provider, users
from uo.db import sql
from uo.lib.refusal import Conflict, Refusal
from uo.models import Identity, User, db


def player_of(subject: str) -> User | None:
    theirs = select(User).join(Identity).filter_by(issuer=provider.issuer(), subject=subject)
    return db.session.scalar(theirs)


def subject_of(user: User) -> str | None:
    theirs = select(Identity.subject).filter_by(issuer=provider.issuer(), user_id=user.id)
    return db.session.scalar(theirs)


def link(user: User, subject: str) -> None:
    """The caller commits."""
    row = sql.insert(Identity).values(issuer=provider.issuer(), subject=subject, user_id=user.id)
    if db.session.scalar(row.on_conflict_do_nothing().returning(Identity.user_id)) is None:
        db.session.rollback()
        raise Conflict(
            f"A player can have one account at {provider.name()}, and an account there one player. "
            "One of these two is already linked.",
            heading="Already linked",
        )


def unlink(user: User) -> None:
    if users.is_passwordless(user):
        raise Refusal("Set a password first, or you would have no way to sign in.")
    db.session.execute(delete(Identity).filter_by(issuer=provider.issuer(), user_id=user.id))
    db.session.commit()
