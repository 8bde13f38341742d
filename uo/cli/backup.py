"""`uo backup` and `uo restore`."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from uo.cli.common import Command, open_app
from uo.db import writable
from uo.lib.refusal import Refusal
from uo.ops import backup as backups
from uo.ops import keys


@click.command(cls=Command)
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@click.option("--force", is_flag=True, help="Write over FILE if it exists.")
def backup(file: str, force: bool) -> None:
    """Write the whole site to FILE (such as uo.jsonl.gz, or -). The site can keep running."""
    open_app()
    what = "the backup to " + ("standard output" if file == "-" else file)
    with writable.writing(what), _destination(file, force=force) as stream:
        header = backups.save(stream, _show_table)
    click.echo(
        f"Backed up. The site's key (fingerprint {header.key_fingerprint}) is not in the backup: "
        "keep a copy of it too.",
        err=True,
    )


@click.command(cls=Command)
@click.argument("file", type=click.File("rb"))
@click.option("--replace", is_flag=True, help="Erase the site that the database holds now.")
def restore(file: IO[bytes], replace: bool) -> None:
    """Load a backup into the database, of either kind. Stop the servers first."""
    open_app()
    header = backups.restore(file, _show_table, replace=replace)
    click.echo(f"Restored the site as it was at {header.made_at}.", err=True)
    if header.key_fingerprint != keys.fingerprint():
        click.echo(
            f"It had another key (fingerprint {header.key_fingerprint}). Set UO_SECRET_KEY to that "
            "one, or run `uo key accept`, which signs everyone out and changes unstored days.",
            err=True,
        )


def _show_table(name: str, rows: int) -> None:
    if sys.stderr.isatty():
        click.echo(f"{rows:>12,}  {name}", err=True)


@contextmanager
def _destination(file: str, *, force: bool) -> Iterator[IO[bytes]]:
    """Open a file that only its owner can read, and that appears whole or not at all."""
    if file == "-":
        if sys.stdout.isatty():
            raise Refusal("A backup is not text. Name a file, or pipe it to a program.")
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    path = Path(file)
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is not an ordinary file. Use - to write to a pipe.")
    if path.exists() and not force:
        raise Refusal(f"{path} exists. Choose another name, or add --force.")
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent}.")
    with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False) as draft:
        try:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)
