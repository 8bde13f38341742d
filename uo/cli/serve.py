"""`uo serve`."""

import os
import socket
import sys

import click
from flask import current_app

from uo.cli.common import Command, open_app
from uo.db import migrating
from uo.lib.refusal import Refusal
from uo.ops import health, serving, switching
from uo.staff import first_account
from uo.web.addresses import public_url

_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@click.command(cls=Command)
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--workers", default=2, show_default=True, type=click.IntRange(1))
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve the site with gunicorn."""
    open_app()
    _try_listening(host, port)
    migrating.migrate()
    if trouble := health.trouble():
        current_app.logger.error(trouble)
    else:
        switching.record()  # here, so that no player waits for it
        if first_account.is_wanted():
            _offer_first_account(host, port)
    os.execv(sys.executable, serving.command("uo:create_app()", _address(host, port), workers))


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _offer_first_account(host: str, port: int) -> None:
    link = public_url("accounts.first_staff", staff_token=first_account.new_token())
    if port and not current_app.config["SITE_URL"]:  # gunicorn has yet to choose a port for 0
        link = f"http://{_address(_LOOPBACK_OF.get(host, host), port)}{link}"
    hours = first_account.LIFETIME_HOURS
    offer = (
        f"This site has no staff yet. To make your staff account, open this within {hours} hours:"
    )
    click.echo(f"\n{offer}\n\n    {link}\n", err=True)


def _try_listening(host: str, port: int) -> None:
    """Gunicorn would retry for five seconds, and fill a page with its attempts."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise Refusal(
            f"Cannot listen: {error.strerror}. Choose another --host or --port."
        ) from error
