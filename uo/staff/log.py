"""The log of what staff did. All staff read it, so it holds no token and no later day's puzzle."""

from sqlalchemy import select
from sqlalchemy.orm import aliased

from uo.models import StaffAction, User, db
from uo.staff.paging import Page, page_of


def commit(by: User | None, what: str, player: User | None = None) -> str:
    """Commit a change together with its line, and return that. `by` is None for a command."""
    add(by, what, player)
    db.session.commit()
    return what


def add(by: User | None, what: str, player: User | None = None) -> None:
    """Add a line to a transaction that goes on."""
    action = StaffAction(
        staff_id=by.id if by else None,
        is_command=by is None,
        player_id=player.id if player else None,
        what=what,
    )
    db.session.add(action)


def has(by: User, what: str) -> bool:
    line = select(StaffAction.id).filter_by(staff_id=by.id, what=what)
    return db.session.scalar(line.limit(1)) is not None


def page(number: int, about: User | None = None) -> Page:
    """List actions, newest first, each with who did it and to whom."""
    staff, player = aliased(User), aliased(User)
    query = (
        select(StaffAction, staff, player)
        .outerjoin(staff, staff.id == StaffAction.staff_id)
        .outerjoin(player, player.id == StaffAction.player_id)
        .order_by(StaffAction.id.desc())
    )
    return page_of(query.where(StaffAction.player_id == about.id) if about else query, number)
