"""Who is in which league."""

import re

from sqlalchemy import select
from sqlalchemy.orm import aliased

from uo.lib.refusal import Forbidden, Unknown
from uo.models import League, Membership, User, db


def members(league: League) -> list[User]:
    """List a league's members, its owner first. A player is none for as long as suspended."""
    query = select(User).join(Membership).where(Membership.league_id == league.id)
    return list(db.session.scalars(query.where(~User.is_suspended).order_by(Membership.id)))


def is_deserted(league: League) -> bool:
    """Tell whether a league has nobody left, not even a suspended player who may come back."""
    return db.session.scalar(select(Membership.id).filter_by(league_id=league.id).limit(1)) is None


def leagues_of(user: User) -> list[League]:
    query = select(League).join(Membership).where(Membership.user_id == user.id)
    return list(db.session.scalars(query.order_by(Membership.id)))


def joined(user: User, league_id: int) -> League:
    """Find one of a player's leagues. To an outsider, there is no such league."""
    league = next((each for each in leagues_of(user) if each.id == league_id), None)
    if league is None:
        raise Unknown("You are in no league at this address.", heading="No league here")
    return league


def owned(user: User, league_id: int) -> League:
    league = joined(user, league_id)
    if not is_owner(user, league):
        raise Forbidden("Only the league’s owner can do that.")
    return league


def is_owner(user: User, league: League) -> bool:
    return any(owner.id == user.id for owner in members(league)[:1])


def inviting(invite: str) -> League:
    query = select(League).where(League.invite == invite)
    league = db.session.scalar(query) if re.fullmatch("[0-9a-f]+", invite) else None
    if league is None or not members(league):
        reason = "This invite link no longer works. Ask your friend for a new one."
        raise Unknown(reason, heading="This invitation has ended")
    return league


def are_mates(user_id: int, other_id: int) -> bool:
    theirs = aliased(Membership)
    shared = select(Membership.id).join(theirs, theirs.league_id == Membership.league_id)
    both = shared.where(Membership.user_id == user_id, theirs.user_id == other_id)
    return db.session.scalar(both.limit(1)) is not None
