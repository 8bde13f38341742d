"""A signed-in player who talks to the site as its pages and boards do."""

import re

from tests.support.tools import in_node
from uo.catalog import GAMES
from uo.engines.interface import Slot
from uo.puzzles.sources import source_of

PASSWORD = "correct horse"


def token_in(page):
    return re.search(r'name="csrf[-_]token"\s+(?:content|value)="([^"]+)"', page.text)[1]


def submit(client, path, page=None, **fields):
    """Post a form, with the token from the page that holds it."""
    return client.post(path, data={"csrf_token": token_in(client.get(page or path)), **fields})


def todays_name(client, slug="hashi"):
    return client.get(f"/games/{slug}/api/daily/").json["puzzles"][0]


_solved_states = {}


def timed_log(slug, made, seconds):
    """Enter an answer at an even pace, as the board would log it."""
    key = repr(made)
    if key not in _solved_states:
        [_solved_states[key]] = in_node("tests/engines/probes.js", "boardStates", [[slug, made]])
    states = _solved_states[key]
    changes = [
        (index, value)
        for index, value in enumerate(states["solved"])
        if index >= len(states["blank"]) or value != states["blank"][index]
    ]
    return [
        [seconds * 1000 * number // len(changes), index, value]
        for number, (index, value) in enumerate(changes, 1)
    ]


def made_of(app, slug, name):
    """The puzzle and the answer that a name from the API stands for."""
    slot = Slot(name["size"], name["difficulty"])
    source = source_of(GAMES[slug], slot)
    with app.app_context():
        return source.make(source.name(slot, name["code"], name["engine"]))._asdict()


def solve_of(app, slug, name, seconds=120, **extra):
    """The body of a right answer's post."""
    made = made_of(app, slug, name)
    body = {**name, "answer": made["answer"], "seconds": seconds}
    return body | ({} if "moves" in extra else {"moves": timed_log(slug, made, seconds)}) | extra


class Player:
    def __init__(self, app, name):
        self.app = app
        self.name = name
        self.client = app.test_client()
        self.get = self.client.get

    @classmethod
    def sign_up(cls, app, name):
        return cls(app, name)._enter("/accounts/signup/")

    @classmethod
    def sign_in(cls, app, name):
        return cls(app, name)._enter("/accounts/login/")

    def _enter(self, path):
        assert submit(self.client, path, username=self.name, password=PASSWORD).status_code == 302
        session = self.get("/accounts/api/session/").json
        self.id, self.token = session["user"], session["token"]
        return self

    def post(self, path, **request):
        return self.client.post(path, headers={"X-CSRFToken": self.token}, **request)

    def post_result(self, body, slug="hashi"):
        return self.post(f"/games/{slug}/api/solve/", json=body)

    def solve(self, slug="hashi", name=None, **extra):
        """Solve today's daily, or the puzzle named, and return the referee's reply."""
        body = solve_of(self.app, slug, name or todays_name(self.client, slug), **extra)
        reply = self.post_result(body, slug)
        assert reply.status_code == 200, reply.json
        return reply.json
