"""`uo serve`."""

import os
import sys

import click
from flask import current_app

from uo import database, keys, serving
from uo.cli.common import Command, open_app


@click.command(cls=Command)
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--workers", default=2, show_default=True, type=click.IntRange(1))
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve the site with gunicorn."""
    open_app()
    database.migrate()
    if not keys.agrees():
        current_app.logger.error(keys.MISMATCH)
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    os.execv(sys.executable, serving.command("uo:create_app()", address, workers))
