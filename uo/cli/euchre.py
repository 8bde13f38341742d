"""`uo euchre`."""

import importlib.util
from pathlib import Path
from typing import IO

import click

from uo.bench.euchre import Match
from uo.cli.common import Group, content_extra, progress
from uo.cli.json_lines import TEXT_FILE, answer_each_line
from uo.db import writable
from uo.engines.euchre import bots
from uo.engines.euchre.bots import Level, bid_model
from uo.engines.euchre.reading import MalformedView, read_view
from uo.lib.refusal import Refusal

LEVEL = click.Choice([level.value for level in Level])


@click.group(cls=Group)
def euchre() -> None:
    """Ask Euchre's bots, measure them, and fit their bidding."""


@euchre.command()
@click.option("--level", type=LEVEL, default=Level.STRONG.value, show_default=True)
@click.argument("file", type=TEXT_FILE)
def choose(level: str, file: IO[str]) -> None:
    """Print {action} for each seat's view in FILE, a line at a time."""

    def act(line: object) -> dict[str, str]:
        try:
            return {"action": bots.choose(read_view(line), Level(level))}
        except MalformedView as error:
            raise Refusal(str(error)) from error

    answer_each_line(file, act)


@euchre.command()
@click.option("--level", type=LEVEL, default=Level.STRONG.value, show_default=True)
@click.option("--against", type=LEVEL, help="Another level.  [default: OpenSpiel's ISMCTS]")
@click.option("--simulations", default=1000, show_default=True, type=click.IntRange(1))
@click.option("--deals", default=2000, show_default=True, type=click.IntRange(2))
def match(level: str, against: str | None, simulations: int, deals: int) -> None:
    """Play each deal from both sides, and print the margin and what a decision costs."""
    if against is None and importlib.util.find_spec("pyspiel") is None:
        raise Refusal("Playing ISMCTS needs open-spiel. Install UO's `dev` extra.")
    contest = Match(Level(level), Level(against) if against else simulations)
    with progress(range(deals), "Playing") as numbers:
        contest.play(numbers)
    rival = against or f"ISMCTS at {simulations:,} simulations"
    click.echo(f"{level} against {rival}, {deals:,} deals: {contest.margin} points a hand (95%).")
    click.echo(f"A decision: {contest.decision_times} CPU ms, median / p95.")


@euchre.command()
@click.option("--deals", default=30_000, show_default=True, type=click.IntRange(1), help="A round.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default=bid_model.FILE,
    help="Write here.  [default: the bot's own model]",
)
def fit(deals: int, output: Path) -> None:
    """Fit the strong bot's bidding by self-play."""
    with content_extra():
        from uo.content.euchre import fitting

    with progress(fitting.fit(deals), "Fitting") as rounds:
        *_, model = rounds
    with writable.writing(output):
        fitting.write(model, output)
