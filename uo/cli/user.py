"""`uo user`."""

import sys

import click
from flask import current_app

from uo.accounts import resets, users
from uo.cli.common import Group, open_site
from uo.lib.refusal import Refusal, Unknown
from uo.models import User
from uo.staff import first_account, log, players
from uo.web.addresses import public_url


@click.group("user", cls=Group)
def user_group() -> None:
    """Look after accounts."""


@user_group.command()
@click.argument("name")
@click.option("--staff", "is_staff", is_flag=True, help="Make the account staff.")
def create(name: str, is_staff: bool) -> None:
    """Make an account, even while sign-up is closed.

    The password is asked for, or else is the first line of standard input.
    """
    open_site()
    user = users.add_user(users.read_name(name), _read_password())
    user.is_staff = is_staff
    log.commit(None, "Created as staff" if is_staff else "Created", user)
    click.echo(f"Created {user.name}{', who is staff' if is_staff else ''}.")


@user_group.command()
@click.argument("name")
@click.option("--undo", is_flag=True, help="Remove the player from staff instead.")
def promote(name: str, undo: bool) -> None:
    """Make a player staff."""
    open_site()
    user = _user_named(name)
    players.set_staff(None, user, not undo)
    click.echo(f"{user.name} is {'no longer' if undo else 'now'} staff.")


@user_group.command("reset-link")
@click.argument("name")
def reset_link(name: str) -> None:
    """Print a one-use link at which a player can set a new password."""
    open_site()
    token = players.reset_token(None, _user_named(name))
    _echo_link(public_url("accounts.reset", token=token), resets.LIFETIME_HOURS)


@user_group.command("first-link")
def first_link() -> None:
    """Print a one-use link that makes the first staff account."""
    open_site()
    if not first_account.is_wanted():
        raise Refusal("The site has staff already. `uo user promote` makes more.")
    link = public_url("accounts.first_staff", staff_token=first_account.new_token())
    _echo_link(link, first_account.LIFETIME_HOURS)


def _echo_link(link: str, hours: int) -> None:
    click.echo(link)
    click.echo(f"It works once, within {hours} hours.", err=True)
    if not current_app.config["SITE_URL"]:
        click.echo("Put the site's address before it, or set UO_SITE_URL.", err=True)


def _user_named(name: str) -> User:
    user = users.find_user(name)
    if user is None:
        raise Unknown(f"There is no player named {name!r}.")
    return user


def _read_password() -> str:
    """It is never an argument, which other users of the machine could read."""
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    try:
        return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise Refusal("The password must be UTF-8 text.") from None
