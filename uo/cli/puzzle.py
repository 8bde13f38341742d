"""`uo puzzle`: the engines, as lines of JSON."""

from collections.abc import Callable
from typing import IO, Any

import click

from uo import formats
from uo.cli.common import Group, echo_json, game_named, open_site, progress
from uo.cli.json_lines import TEXT_FILE, answer_each_line
from uo.declaration import Game
from uo.engines.interface import Slot
from uo.engines.shapes import BAD_SHAPE
from uo.formats.verdict import SECONDS, in_words, judge
from uo.lib.refusal import Refusal
from uo.puzzles.sources import source_of

Line = dict[str, Any]


@click.group(cls=Group)
def puzzle() -> None:
    """Make, check, solve, import and export puzzles."""


@puzzle.command()
@click.argument("slug", metavar="GAME")
@click.argument("codes", metavar="CODE...", nargs=-1, required=True)
@click.option("--size", type=int, help="As `uo games` lists it.")
@click.option("--difficulty", help="Not needed where the size has only one, or one in the lineup.")
@click.option("--engine", type=int, help="The engine's version.  [default: the newest]")
def make(
    slug: str, codes: tuple[str, ...], size: int | None, difficulty: str | None, engine: int | None
) -> None:
    """Print {puzzle, answer} for each code."""
    game = game_named(slug)
    source = source_of(game)
    if source.needs_database:
        open_site()
    slot = Slot(size, difficulty or _usual_difficulty(game, size))
    names = [source.name(slot, code, engine) for code in codes]
    with progress(names, "Making", printing=True) as each_name:
        for name in each_name:
            echo_json(source.make(name)._asdict())


@puzzle.command()
@click.argument("file", type=TEXT_FILE)
def check(file: IO[str]) -> None:
    """Print {ok, broken} for each {puzzle, answer} line of FILE."""

    def mark(game: Game, line: Line) -> Line:
        if "answer" not in line:
            raise Refusal('it has no "answer".')
        answer = line["answer"]
        broken = game.engine.check(line["puzzle"], answer) if type(answer) is list else BAD_SHAPE
        return {"ok": broken is None, "broken": broken}

    _for_each_line(file, mark)


@puzzle.command()
@click.argument("file", type=TEXT_FILE)
def solve(file: IO[str]) -> None:
    """Print {solved, tier, answer} for each {puzzle} line of FILE, by deduction alone."""

    def deduce(game: Game, line: Line) -> Line:
        if game.engine.solve is None:
            raise Refusal(f"{game.title} is not solved by deduction.")
        deduced = game.engine.solve(line["puzzle"])
        return {"solved": deduced.answer is not None, **deduced._asdict()}

    _for_each_line(file, deduce)


@puzzle.command("import")
@click.argument("file", type=TEXT_FILE)
@click.option("--verdict", is_flag=True, help="Print the verdict, title and author in the JSON.")
@click.option(
    "--seconds",
    type=click.IntRange(1, 3600),
    default=int(SECONDS),
    show_default=True,
    help="The CPU time that judging may take.",
)
def import_(file: IO[str], verdict: bool, seconds: int) -> None:
    """Print {puzzle} for the address, file or game id in FILE, and a verdict on standard error."""
    brought = formats.read(file.read(formats.LONGEST_TEXT + 1))
    found = judge(brought.puzzle, seconds)
    if verdict:
        echo_json(brought._asdict() | {"verdict": found._asdict()})
    else:
        echo_json({"puzzle": brought.puzzle})
        click.echo(in_words(brought.puzzle, found), err=True)


@puzzle.command()
@click.argument("file", type=TEXT_FILE)
def export(file: IO[str]) -> None:
    """Print a puzz.link address for each {puzzle} line of FILE."""
    answer_each_line(
        file, lambda line: formats.puzz_link(_puzzle_in(line)[1]["puzzle"]), click.echo
    )


def _usual_difficulty(game: Game, size: int | None) -> str | None:
    slots = (*game.lineup, *game.engine.slots)
    return next((slot.difficulty for slot in slots if size and slot.size == size), None)


def _for_each_line(file: IO[str], work: Callable[[Game, Line], Line]) -> None:
    answer_each_line(file, lambda line: work(*_puzzle_in(line)))


def _puzzle_in(line: object) -> tuple[Game, Line]:
    if not isinstance(line, dict) or not isinstance(line.get("puzzle"), dict):
        raise Refusal('it has no "puzzle" object.')
    if "game" not in line["puzzle"]:
        raise Refusal('its puzzle has no "game".')
    game = game_named(line["puzzle"]["game"])
    game.engine.validate(line["puzzle"])
    return game, line
