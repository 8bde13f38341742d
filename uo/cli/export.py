"""`uo export-static`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click
from sqlalchemy.exc import DBAPIError

from uo import export, settings
from uo.cli.common import Command
from uo.db import writable
from uo.export import choices
from uo.lib.refusal import Refusal


@click.command(cls=Command)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--url", help="Where DIR will be published. Link previews get a picture with it.")
def export_static(folder: Path, url: str | None = None) -> None:
    """Write a site that needs no server into DIR: a new or empty folder, or an earlier export.

    Its dailies come from the UTC date with no key, so a player who changes their clock can peek
    ahead. It has no leaderboards and no accounts. It takes the name, logo, colour, pages and
    games that staff have chosen, if there is a database.
    """
    address = _read_url(url) if url else None
    with writable.writing(f"the site to {folder}"):
        files = export.write_site(folder, _chosen_by_staff(), address)
    megabytes = sum(map(len, files.values())) / 1e6
    click.echo(f"Wrote {len(files):,} files ({megabytes:.1f} MB) to {folder}.")


def _read_url(url: str) -> str:
    try:
        return str(settings.read("SITE_URL", url))
    except settings.BadSetting:
        raise Refusal(f"--url must be {settings.SETTINGS['SITE_URL'].cure}.") from None


def _chosen_by_staff() -> Mapping[str, Any]:
    """An export needs no database, so one that is out of reach does not stop it."""
    try:
        return choices.chosen_by_staff()
    except DBAPIError as error:
        lack = "The export lacks whatever name, logo, colour, pages and games staff chose"
        click.echo(f"{lack}, since the database failed: {writable.explain(error)}", err=True)
        return {}
