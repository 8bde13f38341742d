"""Making, joining, leaving and running a league. Each change commits, unless it says not."""

from collections.abc import Sequence

from sqlalchemy import delete, func, select, update

from uo import daily
from uo.accounts import users
from uo.leagues import roster, winners
from uo.leagues.rounds import finding, setting
from uo.lib.refusal import Refusal, Unknown
from uo.models import League, Membership, User, db
from uo.models.leagues import new_invite

LONGEST_NAME = 40
MOST_MEMBERS = 500
MOST_LEAGUES = 20


def create(owner: User, typed_name: str) -> League:
    league = add_league(typed_name)
    join(league, owner)
    return league


def add_league(typed_name: str) -> League:
    """Make a league with nobody in it. The caller admits its owner, and commits."""
    name = users.read_name(typed_name, LONGEST_NAME)
    league = League(name=name, open_week=daily.monday_of(daily.today()))
    db.session.add(league)
    db.session.flush()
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


def admit(league: League, players: Sequence[User], *, stay_out: bool = False) -> None:
    """Put in all of these players who are not in already, or none. The caller commits."""
    winners.hold(league)
    present = {member.id for member in roster.members(league)}
    joining = {player.id: player for player in players if player.id not in present}
    if len(present) + len(joining) > MOST_MEMBERS:
        raise Refusal(
            f"A league holds {MOST_MEMBERS}, with its owner. {league.name} has room for "
            f"{MOST_MEMBERS - len(present)} more, not {len(joining)}."
        )
    theirs = select(Membership.user_id).where(Membership.user_id.in_(joining))
    busiest = theirs.group_by(Membership.user_id).having(func.count() >= MOST_LEAGUES)
    if user_id := db.session.scalar(busiest.limit(1)):
        raise Refusal(f"{joining[user_id].name} is in {MOST_LEAGUES} leagues, which is the most.")
    db.session.add_all(
        Membership(league_id=league.id, user_id=user_id, stays_out=stay_out) for user_id in joining
    )


def make_owner(league: League, user: User) -> None:
    """Put a player at the head of a league, a newcomer out of its standings. The caller commits."""
    admit(league, [user], stay_out=True)
    others = (Membership.league_id == league.id) & (Membership.user_id != user.id)
    taking_out = delete(Membership).where(others)
    columns = (Membership.id, Membership.user_id, Membership.stays_out)
    for _, user_id, stays_out in sorted(db.session.execute(taking_out.returning(*columns))):
        db.session.add(Membership(league_id=league.id, user_id=user_id, stays_out=stays_out))


def stay_out(league: League, user: User, stays_out: bool) -> None:
    winners.hold(league)
    theirs = update(Membership).filter_by(league_id=league.id, user_id=user.id)
    db.session.execute(theirs.values(stays_out=stays_out))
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
