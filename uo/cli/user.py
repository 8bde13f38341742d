"""`uo user`."""

import sys
from itertools import compress
from typing import Any, BinaryIO

import click
from flask import current_app
from sqlalchemy import select

from uo.accounts import resets, slips, users
from uo.cli.common import Group, echo_table, open_site
from uo.leagues import roster
from uo.lib import spreadsheets
from uo.lib.refusal import Refusal, Unknown
from uo.models import User, db
from uo.privacy import personal_data
from uo.staff import first_account, log, players
from uo.staff.class_lists import enrolling
from uo.staff.class_lists.enrolling import IfTaken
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
    _warn_if_no_address()


@user_group.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--league", default="", metavar="NAME", help="Put them in this league, new or old.")
@click.option("--owner", default="", metavar="NAME", help="The league's owner, if not staff.")
@click.option("--columns", default="", metavar="LETTERS", help="Where the names are: B, or C,B.")
@click.option(
    "--taken",
    "if_taken",
    type=click.Choice(IfTaken, case_sensitive=False),
    default=IfTaken.REFUSE,
    help="For a name that is taken: refuse the list, number the name, or reuse that account.",
)
@click.option("--public", "is_public", is_flag=True, help="Show them on public leaderboards.")
@click.option("--dry-run", is_flag=True, help="Print the player names, and make nothing.")
def import_(file: BinaryIO, dry_run: bool, **choices: Any) -> None:
    """Make accounts from a spreadsheet's names: all of them, or none.

    FILE is CSV in UTF-8, or - for standard input. It prints CSV: each name as it was written, the
    player name, and the one-time link at which that player chooses a password.
    """
    open_site()
    plan = enrolling.plan(enrolling.Order(text=spreadsheets.decode(file.read()), **choices))
    enrolling.require_sound(plan)
    added, league = ([], None) if dry_run else enrolling.carry_out(None, plan)
    unused = slips.unused(first=added[0].id, last=added[-1].id) if added else []
    links = {each.player.name: public_url("accounts.slip", code=each.code) for each in unused}
    rows = [(line.written, line.name, links.get(line.name)) for line in plan.lines]
    click.echo(spreadsheets.write([("In the list", "Player name", "Link"), *rows]), nl=False)
    click.echo(plan.how_read, err=True)
    if league:
        owner = roster.members(league)[0]
        click.echo(f"They are in the league {league.name}, which {owner.name} owns.", err=True)
    if added:
        page = public_url("admin.class_lists.slips_page", first=added[0].id, last=added[-1].id)
        lasting = f"Each link works once, within {slips.LIFETIME_DAYS} days."
        click.echo(f"{lasting} Staff can print them as slips at {page}", err=True)
        _warn_if_no_address()


@user_group.command("list")
def list_() -> None:
    """List the players, by name."""
    open_site()
    groups = {name: is_in for name, is_in in players.GROUPS.items() if name != "all"}
    rows = db.session.execute(select(User.name, *groups.values()).order_by(User.name_key))
    echo_table((name, " ".join(compress(groups, are_in))) for name, *are_in in rows)


@user_group.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.confirmation_option(prompt="Delete them for ever, with all their results?")
def delete(names: tuple[str, ...]) -> None:
    """Delete accounts, with all that the site holds about them."""
    open_site()
    for user in dict.fromkeys([_user_named(name) for name in names]):
        personal_data.erase_as_staff(None, user)
        click.echo(f"Deleted {user.name}.")


def _warn_if_no_address() -> None:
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
