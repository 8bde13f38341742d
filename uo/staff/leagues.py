"""Finding any league, and taking one over."""

from sqlalchemy import false, func, select

from uo.leagues import changes
from uo.models import League, Membership, User, db
from uo.staff import log
from uo.staff.paging import Page, page_of

MOST_CHOICES = 500


def search(typed: str, number: int) -> Page:
    """List those whose names hold the text, newest first, each with its owner's name and size."""
    members = select(User.name).join(Membership).where(Membership.league_id == League.id)
    members = members.where(~User.is_suspended).correlate(League)
    owner = members.order_by(Membership.id).limit(1).scalar_subquery()
    size = members.with_only_columns(func.count(User.id)).scalar_subquery()
    text = typed.strip()
    matches = League.name.icontains(text, autoescape=True) if text.isprintable() else false()
    return page_of(select(League, owner, size).where(matches).order_by(League.id.desc()), number)


def to_choose_from(staff: User) -> list[League]:
    """List their own leagues, and then the newest others."""
    is_theirs = League.id.in_(select(Membership.league_id).filter_by(user_id=staff.id))
    query = select(League).order_by(is_theirs.desc(), League.id.desc())
    return list(db.session.scalars(query.limit(MOST_CHOICES)))


def take_over(by: User, league: League) -> str:
    changes.make_owner(league, by)
    return log.commit(by, f"Took over the league “{league.name}”")
