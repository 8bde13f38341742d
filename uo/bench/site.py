"""Building a site of some size, timing its routes, and setting two sizes side by side."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import func, select

from uo.bench import population, routes, worker
from uo.bench.routes import Cost, Route
from uo.bench.scratch import scratch_site
from uo.bench.timing import figure
from uo.models import Result, db
from uo.models.results import IS_SOLVE

MOST_GROWTH = 2
"""What ten times the data may multiply a route's cost by."""


class Measured(NamedTuple):
    contents: str
    routes: list[Route]
    costs: list[Cost]
    megabytes: float


def measure(players: int, postgres: str | None) -> Measured:
    with scratch_site(postgres):
        built = population.build(players)
        solves = db.session.scalar(select(func.count(Result.id)).where(IS_SOLVE))
        contents = f"{players:,} players and {solves:,} solves"
        main = routes.main_routes(built)
        db.session.close()  # an open snapshot would keep the worker's database from tidying up
        with worker.running() as running:
            costs = routes.measure(running, main, routes.requests_a_round(built))
            return Measured(contents, main, costs, running.meters().peak_megabytes)


def compared(big: Measured, tenth: Measured) -> Iterator[list[str]]:
    yield ["Route", "CPU ms", "× bare", "At a tenth", "Growth", "Target"]
    for route, cost, lesser in zip(big.routes, big.costs, tenth.costs, strict=True):
        growth = cost.bare_routes / lesser.bare_routes
        verdict = ""
        if route.target:
            is_met = cost.bare_routes <= route.target and growth <= MOST_GROWTH
            verdict = f"{route.target}, {'met' if is_met else 'missed'}"
        yield [route.name, *map(figure, (*cost, lesser.bare_routes, growth)), verdict]
