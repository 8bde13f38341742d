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
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    os.execv(sys.executable, serving.command("uo:create_app()", address, workers))


def _try_listening(host: str, port: int) -> None:
    """Gunicorn would retry for five seconds, and fill a page with its attempts."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise Refusal(
            f"Cannot listen: {error.strerror}. Choose another --host or --port."
        ) from error
