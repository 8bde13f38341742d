"""Finding players, and changing their accounts. `by` is who does it, or None for a command."""

from collections.abc import Sequence

from sqlalchemy import false, select, true
from sqlalchemy.exc import IntegrityError

from uo.accounts import resets, slips, stored_sessions, users
from uo.db import sql
from uo.lib.refusal import Refusal, Unknown
from uo.models import User, db
from uo.scoring import summaries
from uo.staff import log
from uo.staff.paging import Page, page_of

REMOVED_FROM_STAFF = "Removed from staff"

GROUPS = {
    "all": true(),
    "staff": User.is_staff,
    "suspended": User.is_suspended,
    "waiting": slips.IS_WAITING,
}


def search(typed: str, group: str, number: int) -> Page:
    """List those whose names hold the text: the very name first, then the newest."""
    if group not in GROUPS:
        raise Refusal(f"group must be one of {', '.join(GROUPS)}.")
    query = select(User).where(GROUPS[group])
    key = users.name_key(typed[: users.LONGEST_TYPED_NAME])
    if not key.isprintable():
        query = query.where(false())
    elif key:
        query = query.where(User.name_key.contains(key, autoescape=True))
        query = query.order_by(User.name_key != key)
    return page_of(query.order_by(User.id.desc()), number)


def with_id(user_id: int) -> User:
    user = db.session.get(User, user_id, populate_existing=True)
    if user is None:
        raise Unknown(
            "There is no such player. The account may have been deleted.", heading="No player here"
        )
    return user


def rename(by: User, user: User, typed: str) -> str:
    old, new = user.name, users.read_name(typed)
    if new == old:
        raise Refusal("That is their name already.")
    user.name, user.name_key = new, users.name_key(new)
    try:
        return log.commit(by, f"Renamed from “{old}” to “{new}”", user)
    except IntegrityError:
        db.session.rollback()
        raise Refusal(users.NAME_TAKEN) from None


def set_suspended(by: User, user: User, is_suspended: bool) -> str:
    _lock_roles(user)
    if user.is_suspended == is_suspended:
        raise Refusal(f"{user.name} is {'already' if is_suspended else 'not'} suspended.")
    if is_suspended and user.is_staff:
        raise Refusal("Staff cannot be suspended. Remove them from staff first.")
    user.is_suspended = is_suspended
    stored_sessions.end_all(user)
    summaries.refresh(user)
    return log.commit(by, "Suspended" if is_suspended else "Suspension lifted", user)


def set_staff(by: User | None, user: User, is_staff: bool) -> str:
    _lock_roles(user)
    if user.is_staff == is_staff:
        raise Refusal(f"{user.name} is {'already' if is_staff else 'not'} staff.")
    if is_staff and user.is_suspended:
        raise Refusal("A suspended player cannot be staff. Lift the suspension first.")
    if by and not is_staff:  # whoever can run a command is never locked out
        refuse_if_last_staff(user)
    user.is_staff = is_staff
    return log.commit(by, "Made staff" if is_staff else REMOVED_FROM_STAFF, user)


def refuse_if_last_staff(user: User) -> None:
    """The answer holds until the transaction ends, so two cannot each leave it to the other."""
    _lock_roles(user)
    if db.session.scalars(select(User.id).where(User.is_staff).limit(2)).all() == [user.id]:
        reason = f"{user.name} is the only member of staff. Make someone else staff first."
        db.session.rollback()
        raise Refusal(reason)


def reset_token(by: User | None, user: User, token: str | None = None) -> str:
    token = resets.issue(user, token)
    log.commit(by, "Made a reset link", user)
    return token


def renew_slips(by: User | None, waiting: Sequence[User]) -> str:
    if not waiting:
        raise Refusal("There are no unused slips to make again.")
    slips.issue(waiting)
    return log.commit(by, f"Made new slips, {len(waiting)} in all")


def _lock_roles(user: User) -> None:
    sql.lock("staff")
    with_id(user.id)  # reads the row again, now that nobody else can change its roles
