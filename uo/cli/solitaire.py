"""`uo solitaire`."""

from pathlib import Path
from statistics import median_low

import click

from uo.catalog import GAMES
from uo.cli.common import Group, progress
from uo.content.solitaire.winnable import COUNTS, find_wins, write_lists


@click.group(cls=Group)
def solitaire() -> None:
    """Find Solitaire's winnable deals."""


@solitaire.command()
@click.option(
    "--variant",
    "variants",
    type=click.Choice(list(COUNTS)),
    multiple=True,
    help="Only this variant.  [default: all]",
)
@click.option(
    "--count", type=click.IntRange(1), help="Deals a variant.  [default: as many as are shipped]"
)
@click.option("--seed", default="1", show_default=True, help="Decides which codes are tried.")
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default=GAMES["solitaire"].folder,
    help="Write here.  [default: the game's own static folder]",
)
def winnable(variants: tuple[str, ...], count: int | None, seed: str, output: Path) -> None:
    """List deals that the solver wins and the referee agrees are won. Needs Node."""
    output.mkdir(parents=True, exist_ok=True)
    for variant in variants or COUNTS:
        wanted = count or COUNTS[variant]
        with progress(find_wins(variant, wanted, seed), variant) as found:
            wins = list(found)
        write_lists(output, variant, wins)
        lengths = [len(win.answer) for win in wins]
        click.echo(
            f"{variant}: won {len(wins):,} of {wins[-1].tried:,} deals, "
            f"in {median_low(lengths)} moves at the median and {max(lengths)} at most."
        )
