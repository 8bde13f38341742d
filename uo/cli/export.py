"""`uo export-static`."""

from pathlib import Path

import click

from uo import export
from uo.cli.common import Command
from uo.db import writable


@click.command(cls=Command)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def export_static(folder: Path) -> None:
    """Write a site that needs no server into DIR: a new or empty folder, or an earlier export.

    Its dailies come from the UTC date with no key, so a player who changes their clock can peek
    ahead. It has no leaderboards and no accounts.
    """
    with writable.writing(f"the site to {folder}"):
        files = export.write_site(folder)
    megabytes = sum(map(len, files.values())) / 1e6
    click.echo(f"Wrote {len(files):,} files ({megabytes:.1f} MB) to {folder}.")
