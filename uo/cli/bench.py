"""`uo bench`."""

import importlib.util
from collections.abc import Iterable

import click
from sqlalchemy.exc import ArgumentError

from uo import settings
from uo.bench import checking, generators, site, tables, traces
from uo.bench.scratch import scratch_site
from uo.bench.timing import figure
from uo.cli.common import Group, echo_table, game_named, progress
from uo.declaration import Game
from uo.games import registry
from uo.lib.refusal import Refusal
from uo.puzzles.sources import source_of

games_option = click.option(
    "--game", "slugs", multiple=True, metavar="GAME", help="Only this game. May be repeated."
)


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def bench(context: click.Context) -> None:
    """Measure speed, on data of its own. With no command, run each in turn."""
    if context.invoked_subcommand is None:
        for command in bench.commands.values():
            context.invoke(command)


@bench.command("generators")
@games_option
@click.option("--codes", default=100, show_default=True, type=click.IntRange(1, 500))
def time_generators(slugs: tuple[str, ...], codes: int) -> None:
    """Time making a puzzle at every slot, beside sgt-puzzles and qqwing if they are installed."""
    games = [game for game in _games(slugs) if not source_of(game).has_library]
    rows = [("Game", "Slot", "Python", "JavaScript", "Peers", "JavaScript ÷ fastest")]
    with progress([(game, slot) for game in games for slot in game.engine.slots], "Making") as bar:
        for game, slot in bar:
            python, javascript, peer = generators.measure(game, slot, codes)
            means = generators.peer_means(game, slot)
            beside = ", ".join(f"{name} {figure(mean)}" for name, mean in means.items())
            ratio = figure(javascript.mean / peer) if javascript and peer else ""
            rows.append((game.slug, slot.key, str(python), str(javascript or ""), beside, ratio))
    _report("Making a puzzle: CPU ms, median / p95. The last two columns are of means.", rows)


@bench.command("checks")
@games_option
def time_checks(slugs: tuple[str, ...]) -> None:
    """Time reading a stored daily and checking an answer to it."""
    with scratch_site():
        rows = [("Game", "Slot", "Check")]
        for game in _games(slugs):
            if game.since and game.has_daily:
                slot, times = checking.measure(game, game.since)
                rows.append((game.slug, slot.key, str(times)))
    _report("Checking an answer to a stored daily: CPU ms, median / p95.", rows)


@bench.command("moves")
@games_option
@click.option(
    "--throttle",
    type=click.IntRange(1, 20),
    help="How many times to slow the CPU, if not 4. On a busy machine, only 1 is steady.",
)
def time_moves(slugs: tuple[str, ...], throttle: int | None = None) -> None:
    """Time a move's redraw in a throttled Chromium. Needs the `dev` extra."""
    if importlib.util.find_spec("playwright") is None:
        click.echo("Moves were not timed: install UO's `dev` extra.", err=True)
        return
    from uo.bench import redrawing  # it imports the extra

    throttle = throttle or redrawing.THROTTLE
    rows: list[tuple[str, ...]] = [("Game", "Slot", "Move", "Net", "Harness", *traces.STAGES)]

    def add(slug: str, size: str, costs: dict[str, redrawing.Cost]) -> None:
        for move, (net, harness, stages) in costs.items():
            rows.append((slug, size, move, str(net), *map(figure, [harness, *stages.values()])))

    with (
        scratch_site() as app,
        redrawing.phone_on(app) as page,
        progress(_games(slugs), "Playing") as bar,
    ):
        for game in bar:
            slot = (game.lineup or game.engine.slots)[-1]
            add(game.slug, slot.key, redrawing.measure_moves(page, game, slot, throttle))
            if game.slug == redrawing.LARGE_GAME:
                add(game.slug, str(redrawing.LARGE_SIDE), redrawing.measure_large(page, throttle))
    _report(f"A move with the CPU slowed {throttle}×: CPU ms, median / p95, and medians.", rows)


@bench.command("site")
@click.option(
    "--players",
    default="100000",
    show_default=True,
    type=click.Choice(["1000", "10000", "100000"]),
    help="The size of the larger site, which has ten solves a player.",
)
@click.option(
    "--postgres",
    metavar="URL",
    help="Measure on this server too, in a database that is made for the purpose and dropped.",
)
def time_site(players: str, postgres: str | None) -> None:
    """Time the main routes under gunicorn, on a big site and on one a tenth of its size."""
    servers: dict[str, str | None] = {"SQLite": None}
    if postgres:
        servers = {"Postgres": _postgres_server(postgres), **servers}  # first, to fail early
    for kind, server in servers.items():
        small, big = (_time_routes(kind, server, int(players) // part) for part in (10, 1))
        rows = site.compared(big, small)
        _report(f"{kind}, {big.contents}. The worker peaked at {big.megabytes:.0f} MB.", rows)


@bench.command("tables")
@click.option(
    "--tables",
    "sizes",
    multiple=True,
    default=(50, 100, 150, 200),
    show_default=True,
    type=click.IntRange(1, 250),
    help="A number of tables to try. May be repeated.",
)
@click.option("--seconds", default=10, show_default=True, type=click.IntRange(1, 20))
@click.option("--postgres", metavar="URL", help="Measure on this server, in place of SQLite.")
def time_tables(sizes: tuple[int, ...], seconds: int, postgres: str | None) -> None:
    """Time a poll with no news, and tables of four people at Euchre on two workers."""
    rows = [("Tables", "Requests a second", "Actions a second", "ms", "Failures", "Held")]
    with scratch_site(_postgres_server(postgres) if postgres else None):
        milliseconds, bare_routes = tables.poll_cost()
        click.echo(
            f"A poll with no news: {figure(milliseconds)} CPU ms, {figure(bare_routes)} times the "
            f"bare route. The target is {tables.POLL_TARGET} at most."
        )
        for load in tables.loads(sorted(set(sizes)), seconds):
            rates = figure(load.requests_a_second), figure(load.actions_a_second)
            held = "yes" if load.is_held else "no"
            rows.append((str(load.tables), *rates, str(load.times), str(load.failures), held))
    limit = tables.MOST_MILLISECONDS
    _report(f"Waiting for a reply: ms, median / p95. Held means a p95 under {limit}.", rows)


def _postgres_server(address: str) -> str:
    try:
        url = settings.database_url(address)
    except (ValueError, ArgumentError):
        url = ""
    except settings.BadSetting:
        raise Refusal("--postgres needs UO's `postgres` extra.") from None
    if not url.startswith("postgresql"):
        raise Refusal("--postgres must be an address such as postgresql://USER@HOST/postgres.")
    return url


def _time_routes(kind: str, server: str | None, players: int) -> site.Measured:
    click.echo(f"Building and timing a site of {players:,} players on {kind}...", err=True)
    return site.measure(players, server)


def _games(slugs: tuple[str, ...]) -> list[Game]:
    return [game_named(slug) for slug in slugs or registry.puzzle_games()]


def _report(heading: str, rows: Iterable[Iterable[object]]) -> None:
    click.echo(heading)
    echo_table(rows)
    click.echo()
