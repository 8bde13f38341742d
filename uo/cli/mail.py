"""`uo mail`."""

import click
from flask import current_app

from uo import branding
from uo.accounts import mail
from uo.cli.common import Group, open_site
from uo.lib import smtp
from uo.lib.refusal import Refusal


@click.group("mail", cls=Group)
def mail_group() -> None:
    """Check the site's email."""


@mail_group.command()
@click.argument("address")
def test(address: str) -> None:
    """Send a short message to ADDRESS, or say why the mail server would not take it."""
    open_site()
    if not mail.is_on():
        raise Refusal("Email is off. Set UO_SMTP_URL, UO_MAIL_FROM and UO_SITE_URL.")
    config = current_app.config
    text = f"Email works. Links in it will lead to {config['SITE_URL']}/\n"
    message = mail.compose(mail.read_address(address), f"A test from {branding.site_name()}", text)
    try:
        config["SMTP_URL"].send(config["MAIL_FROM"], message)
    except smtp.Failure as failure:
        raise Refusal(f"The mail server {failure}.") from None
    click.echo("The mail server has taken the message. See that it arrives, and not as spam.")
