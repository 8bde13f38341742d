"""`uo gridlock`."""

from pathlib import Path

import click

from uo.cli.common import Group, progress
from uo.content.gridlock import building


@click.group(cls=Group)
def gridlock() -> None:
    """Search for Gridlock's lots."""


@gridlock.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--difficulty",
    "difficulties",
    type=click.Choice(list(building.BANDS)),
    multiple=True,
    help="Only this difficulty.  [default: all]",
)
@click.option("--lots", type=click.IntRange(1), help="Of each.  [default: as the library has]")
@click.option("--seed", default=building.SEED, show_default=True)
def build(folder: Path, difficulties: tuple[str, ...], lots: int | None, seed: str) -> None:
    """Write a library of lots into FOLDER. The defaults give the one that comes with UO."""
    folder.mkdir(parents=True, exist_ok=True)
    for difficulty in difficulties or building.BANDS:
        band = building.BANDS[difficulty]
        band = band._replace(lots=lots or band.lots)
        with progress(building.search(band, f"{seed}|{difficulty}"), difficulty) as found:
            module = building.as_module(found)
        path = folder / f"{difficulty}.js"
        path.write_text(module, encoding="utf-8")
        click.echo(f"{path}: {band.lots:,} lots.")
