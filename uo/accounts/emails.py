"""A player's email address: confirming it, and sending reset links to it."""

from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, select

from uo import branding, daily
from uo.accounts import mail, resets
from uo.db import sql
from uo.lib import tokens
from uo.lib.refusal import Unknown
from uo.models import EmailAddress, ResetLink, UnconfirmedEmail, User, db

CONFIRMATION_HOURS = 24
RESET_HOURS = 1

LinkOf = Callable[[str], str]
"""Gives the whole address of the page that takes a token."""

_CONFIRMATION = """\
The player {name} would like to use this address at {site}.

If that is you, open this link within {hours} hours:

{link}

If it is not, there is nothing to do. The address will not be used.
"""
_RESET = """\
Someone asked {site} for a way to set a new password.

{links}

A link works once, within an hour. If you did not ask, there is nothing to do.
"""


def address_of(user: User) -> str | None:
    return db.session.scalar(select(EmailAddress.address).filter_by(user_id=user.id))


def unconfirmed_of(user: User) -> str | None:
    return db.session.scalar(select(UnconfirmedEmail.address).where(_is_waiting(user)))


def ask_to_confirm(user: User, address: str, link_of: LinkOf) -> None:
    """Send a link, which voids any earlier one. If it cannot be sent, nothing changes."""
    token, site = tokens.new(), branding.site_name()
    text = _CONFIRMATION.format(
        name=user.name, site=site, hours=CONFIRMATION_HOURS, link=link_of(token)
    )
    mail.send(address, f"Confirm your address for {site}", text)
    now = daily.now()
    db.session.execute(delete(UnconfirmedEmail).where(UnconfirmedEmail.expires_at <= now))
    link = {
        "token_hash": tokens.hashed(token),
        "expires_at": now + timedelta(hours=CONFIRMATION_HOURS),
    }
    sql.put(UnconfirmedEmail, [{"user_id": user.id, "address": address, **link}])
    db.session.commit()


def to_confirm(user: User, token: str) -> str:
    """Return the address that a link is for, without using it up."""
    address = db.session.scalar(select(UnconfirmedEmail.address).where(_opens(user, token)))
    if address is None:
        raise _dead()
    return address


def confirm(user: User, token: str) -> None:
    """It takes the player too, or the owner of a mistyped address could confirm it."""
    using = delete(UnconfirmedEmail).where(_opens(user, token))
    address = db.session.scalar(using.returning(UnconfirmedEmail.address))
    if address is None:
        raise _dead()
    _void_reset_link(user)
    sql.put(EmailAddress, [{"user_id": user.id, "address": address, "address_key": key(address)}])
    db.session.commit()


def remove(user: User) -> None:
    db.session.execute(delete(UnconfirmedEmail).filter_by(user_id=user.id))
    db.session.execute(delete(EmailAddress).filter_by(user_id=user.id))
    _void_reset_link(user)
    db.session.commit()


def send_reset_links(address: str, link_of: LinkOf) -> None:
    """Send one message with a link for each player who has this address, or none if nobody has."""
    theirs = select(User, EmailAddress.address).join(EmailAddress).order_by(User.id)
    found = db.session.execute(
        theirs.where(EmailAddress.address_key == key(address), ~User.is_suspended)
    ).all()
    if not found:
        return
    links = "\n\n".join(
        f"For {user.name}:\n{link_of(resets.issue(user, hours=RESET_HOURS))}" for user, _ in found
    )
    site = branding.site_name()
    text = _RESET.format(site=site, links=links)
    mail.send(found[0].address, f"Set a new password for {site}", text)


def key(address: str) -> str:
    return address.lower()


def _void_reset_link(user: User) -> None:
    """It may lie in the mailbox that the player is leaving."""
    db.session.execute(delete(ResetLink).filter_by(user_id=user.id))


def _is_waiting(user: User) -> ColumnElement[bool]:
    return (UnconfirmedEmail.user_id == user.id) & (UnconfirmedEmail.expires_at > daily.now())


def _opens(user: User, token: str) -> ColumnElement[bool]:
    return _is_waiting(user) & (UnconfirmedEmail.token_hash == tokens.hashed(token))


def _dead() -> Unknown:
    reason = "This link has expired, has been used, or is for another player than you."
    return Unknown(reason, heading="This link has ended")
