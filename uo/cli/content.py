"""`uo content`."""

import sys
from importlib import import_module
from pathlib import Path

import click

from uo.cli.common import Group, content_extra, game_named
from uo.engines.library import library_in
from uo.games import registry
from uo.lib.refusal import Refusal
from uo.puzzles.sources import source_of

FOLDER = click.Path(file_okay=False, path_type=Path)


@click.group(cls=Group)
def content() -> None:
    """Build what the site ships."""


@content.command()
@click.argument("slug", metavar="GAME")
@click.option("--size", "sizes", type=int, multiple=True, help="Only this size.  [default: all]")
@click.option("--sheets", type=FOLDER, help="Draw contact sheets of every candidate here.")
@click.option("--drafts", type=FOLDER, help="Keep candidates here, and reuse those it holds.")
@click.option("--library", type=FOLDER, help="Write here.  [default: the game's own library]")
@click.option(
    "--art",
    type=FOLDER,
    default=Path("~/.cache/uo/art"),
    show_default=True,
    help="Where the art's npm tarballs are, or are to be fetched to.",
)
def build(
    slug: str,
    sizes: tuple[int, ...],
    sheets: Path | None,
    drafts: Path | None,
    library: Path | None,
    art: Path,
) -> None:
    """Add a game's recognised pictures to its library, and retire the others."""
    game = game_named(slug)
    if not source_of(game).has_pictures:
        pictured = ", ".join(
            each.slug for each in registry.puzzle_games().values() if source_of(each).has_pictures
        )
        raise Refusal(f"{game.title} has no picture library. These do: {pictured}.")
    offered = [slot.size for slot in game.engine.slots if slot.size]
    if not set(sizes) <= set(offered):
        raise Refusal(f"{game.title} has the sizes {', '.join(map(str, offered))}.")
    with content_extra():
        from uo.content.building import Build
        from uo.content.drawings import load_drawings

        builder = import_module(f"uo.content.{slug.replace('-', '_')}").BUILDER

    drawings = load_drawings(art.expanduser())
    run = Build(builder, library or library_in(game.folder).folder, sheets, drafts)
    for size in sizes or offered:
        with click.progressbar(drawings, label=f"Size {size}", file=sys.stderr) as counted:
            index = run.shelve(size, counted)
        retired = sum(picture.retired for picture in index)
        click.echo(f"Size {size}: {len(index) - retired} pictures, {retired} retired.")
