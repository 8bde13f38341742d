"""Who is in which league."""

import re

from sqlalchemy import Select, select
from sqlalchemy.orm import aliased

from uo.lib.refusal import Forbidden, Unknown
from uo.models import League, Membership, User, db


def members(league: League) -> list[User]:
    """List a league's members, its owner first. A player is none for as long as suspended."""
    return list(db.session.scalars(_members_of(league)))


def players(league: League) -> list[User]:
    """List the members who are in the standings."""
    return list(db.session.scalars(_members_of(league).where(~Membership.stays_out)))


def membership(user: User, league: League) -> Membership | None:
    return db.session.scalar(select(Membership).filter_by(league_id=league.id, user_id=user.id))


def takes_part(user: User, league: League) -> bool:
    found = membership(user, league)
    return found is not None and not found.stays_out


def _members_of(league: League) -> Select[User]:
    query = select(User).join(Membership).where(Membership.league_id == league.id)
    return query.where(~User.is_suspended).order_by(Membership.id)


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


def opened(user: User, league_id: int) -> League:
    """Find a league to look at, as its members and staff may."""
    league = db.session.get(League, league_id) if user.is_staff else None
    return league or joined(user, league_id)


def overseen(user: User, league_id: int) -> League:
    """Find a league whose every result this player may have, as its owner or as staff."""
    return opened(user, league_id) if user.is_staff else owned(user, league_id)


def owned(user: User, league_id: int) -> League:
    league = joined(user, league_id)
    if not is_owner(user, league):
        raise Forbidden("Only the league’s owner can do that.")
    return league


def is_owner(user: User, league: League) -> bool:
    owner = db.session.scalar(_members_of(league).limit(1))
    return owner is not None and owner.id == user.id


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
