"""Making, joining, leaving and running a league. Each change commits."""

from sqlalchemy import delete

from uo import daily
from uo.accounts import users
from uo.leagues import roster, winners
from uo.leagues.rounds import finding, setting
from uo.lib.refusal import Refusal, Unknown
from uo.models import League, Membership, User, db
from uo.models.leagues import new_invite

LONGEST_NAME = 40
MOST_MEMBERS = 50
MOST_LEAGUES = 20


def create(owner: User, typed_name: str) -> League:
    name = users.read_name(typed_name, LONGEST_NAME)
    league = League(name=name, open_week=daily.monday_of(daily.today()))
    db.session.add(league)
    db.session.flush()
    join(league, owner)
    return league


def join(league: League, user: User) -> None:
    winners.hold(league)
    theirs = roster.leagues_of(user)
    if league not in theirs:
        if len(theirs) >= MOST_LEAGUES:
            raise Refusal(f"You can be in {MOST_LEAGUES} leagues at most. Leave one first.")
        if len(roster.members(league)) >= MOST_MEMBERS:
            raise Refusal(f"This league is full: it has {MOST_MEMBERS} members.")
        db.session.add(Membership(league_id=league.id, user_id=user.id))
    db.session.commit()


def leave(league: League, user: User) -> None:
    """Take a member out. The last one to go closes the league."""
    winners.hold(league)
    db.session.execute(delete(Membership).filter_by(league_id=league.id, user_id=user.id))
    if roster.is_deserted(league):
        _close(league)
    db.session.commit()


def remove(league: League, user_id: int) -> User:
    """Put out any member but the owner, and renew the link that would let them back in."""
    member = next((each for each in roster.members(league)[1:] if each.id == user_id), None)
    if member is None:
        raise Unknown("That player is not among the league’s other members.")
    winners.hold(league)
    league.invite = new_invite()  # in the same transaction, so that they never see the new one
    db.session.flush()
    leave(league, member)
    return member


def rename(league: League, typed_name: str) -> None:
    name = users.read_name(typed_name, LONGEST_NAME)
    winners.hold(league)
    league.name = name
    db.session.commit()


def renew_invite(league: League) -> None:
    winners.hold(league)
    league.invite = new_invite()
    db.session.commit()


def disband(league: League) -> None:
    winners.hold(league)
    _close(league)
    db.session.commit()


def _close(league: League) -> None:
    setting.erase(finding.of_league(league))
    db.session.delete(league)
