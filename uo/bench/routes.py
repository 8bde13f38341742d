"""What each main route costs a worker, as a multiple of what a bare Flask route costs it."""

import itertools
import json
import statistics
from collections.abc import Iterator
from itertools import islice, repeat
from random import Random
from typing import NamedTuple

from flask import current_app, session
from flask.sessions import SecureCookieSessionInterface
from flask_wtf.csrf import generate_csrf

from uo import daily
from uo.attempts import saves
from uo.attempts.reading import Which, read_save
from uo.bench.population import Population
from uo.bench.worker import BARE, Request, Worker
from uo.models import User, db
from uo.ops.demo.attempts import half_done
from uo.ops.demo.results import move_log
from uo.puzzles import schedule
from uo.puzzles.sources import source_of
from uo.scoring import leaderboards
from uo.scoring.summaries.standings import days_leaderboard
from uo.web import assets, sessions

ROUNDS = 7
REQUESTS_A_ROUND = 20


class Route(NamedTuple):
    name: str
    target: int | None
    """The most that it should cost, in bare routes."""

    requests: Iterator[Request]


class Cost(NamedTuple):
    milliseconds: float
    bare_routes: float


def main_routes(population: Population) -> list[Route]:
    game = f"/games/{population.busy_game.slug}"
    quiet_game = f"/games/{population.quiet_game.slug}"
    regular = _signed_in(population.regular)
    todays = schedule.featured(schedule.dailies_on(population.busy_game, daily.today()))
    assert todays.id is not None
    last_page = leaderboards.page_of(days_leaderboard(todays.id), 1, None).last
    pages = [
        ("Bare Flask route", None, BARE, {}),
        ("Static file", None, f"/static/{assets.version()}/vendor/htmx/htmx.min.js", {}),
        ("Daily API, guest", 3, f"{game}/api/daily/", {}),
        ("Daily API, signed in", 3, f"{game}/api/daily/", regular),
        ("Dailies page, guest", 3, "/dailies/", {}),
        ("Dailies page, signed in", 12, "/dailies/", regular),
        ("Play page, signed in", None, f"{game}/", regular),
        ("Day's leaderboard, own rank", 12, f"{game}/boards/", regular),
        ("Day's leaderboard, last page", 12, f"{game}/boards/?page={last_page}", regular),
        ("Best times, own rank", 12, f"{game}/boards/?board=times", regular),
        ("Ratings, own rank", 12, f"{quiet_game}/boards/?board=ratings", regular),
        ("Ratings, with players waiting", 12, f"{game}/boards/?board=ratings", regular),
        ("Stats", 12, f"{game}/stats/", regular),
    ]
    return [
        *(Route(name, most, repeat(Request(path, who))) for name, most, path, who in pages),
        Route("Saving a half-done daily", 6, _saves(population, todays)),
        Route("Posting a daily solve", 20, _solves(population, todays)),
    ]


def measure(worker: Worker, routes: list[Route], count: int) -> list[Cost]:
    """Take each route's median round. Routes take turns, so that a busy spell slows them all."""
    bare = repeat(Request(BARE))
    rounds: list[list[Cost]] = [[] for _ in routes]
    for _ in range(1 + ROUNDS):
        for route, costs in zip(routes, rounds, strict=True):
            baseline = _milliseconds_each(worker, bare, count)
            milliseconds = _milliseconds_each(worker, route.requests, count)
            costs.append(Cost(milliseconds, milliseconds / baseline))
    # The first round only warms the worker up.
    return [Cost(*map(statistics.median, zip(*costs[1:], strict=True))) for costs in rounds]


def requests_a_round(population: Population) -> int:
    """Nobody can post twice, so a very small site has shorter rounds."""
    return min(REQUESTS_A_ROUND, len(population.returning) // (1 + ROUNDS))


def _milliseconds_each(worker: Worker, requests: Iterator[Request], count: int) -> float:
    batch = list(islice(requests, count))
    first, before = worker.meters(), worker.meters()
    for request in batch:
        worker.send(request)
    reading = before.cpu_milliseconds - first.cpu_milliseconds
    return (worker.meters().cpu_milliseconds - before.cpu_milliseconds - reading) / count


def _saves(population: Population, todays: schedule.Scheduled) -> Iterator[Request]:
    """Save again and again, as the play kit does. Players take turns, to stay within the limit."""
    game = population.busy_game
    save = half_done(game, source_of(game).make(todays.name), 60_000, Random("bench"))
    which = Which(game, todays.name, todays.day)
    savers = population.returning[:REQUESTS_A_ROUND]
    for user_id in savers:
        saves.begin(db.session.get_one(User, user_id), which, read_save(save))
    path, browsers = f"/games/{game.slug}/api/attempt/", [_signed_in(each) for each in savers]
    put = todays.name.as_json() | {"day": todays.day.isoformat(), "save": save}
    return (
        Request(path, browser, json.dumps(put | {"revision": revision}), "PUT")
        for revision in itertools.count(1)
        for browser in browsers
    )


def _solves(population: Population, todays: schedule.Scheduled) -> Iterator[Request]:
    """Post as players whose result of yesterday must be rated too, which is the dearer case."""
    game, dice = population.busy_game, Random("bench")
    made = source_of(game).make(todays.name)
    for user_id in population.returning:
        seconds = round(game.par[todays.name.slot] * dice.uniform(0.5, 2))
        post = todays.name.as_json() | {"answer": made.answer, "seconds": seconds}
        post["moves"] = move_log(game, made, seconds * 1000, dice)
        yield Request(f"/games/{game.slug}/api/solve/", _signed_in(user_id), json.dumps(post))


def _signed_in(user_id: int) -> dict[str, str]:
    """Make the headers of a browser that has signed in."""
    with current_app.app_context(), current_app.test_request_context():
        sessions.sign_in(db.session.get_one(User, user_id))
        token = generate_csrf()
        signer = SecureCookieSessionInterface().get_signing_serializer(current_app)
        assert signer is not None
        return {"Cookie": f"session={signer.dumps(dict(session))}", "X-CSRFToken": token}
