"""Racing through the API, with the answer taken from the database."""

from random import Random

from sqlalchemy import select

from uo.catalog import GAMES
from uo.engines.interface import Made
from uo.models import Race, db
from uo.ops.demo.results import move_log


def made_at(app, table):
    with app.app_context():
        puzzle = db.session.scalar(select(Race).filter_by(table_id=table)).puzzle
        return Made(puzzle.clues, puzzle.answer)


def solution(app, table, slug="hashi"):
    made = made_at(app, table)
    return {"answer": made.answer, "moves": move_log(GAMES[slug], made, 20_000, Random(1))}


class Racer:
    """Someone with a race's link, and a seat once they have joined."""

    def __init__(self, client, table, token=None, slug="hashi"):
        self.client, self.table, self.token, self.slug = client, table, token, slug
        self.api = f"/games/{slug}/api/tables/{table}/"
        self.page = f"/games/{slug}/races/{table}/"

    @classmethod
    def host(cls, client, slug="hashi", **options):
        made = client.post(f"/games/{slug}/api/tables/", json={"invite": True, **options})
        assert made.status_code == 200, made.text
        return cls(client, made.json["table"], made.json["token"], slug)

    def onlooker(self, client=None):
        return Racer(client or self.client.application.test_client(), self.table, slug=self.slug)

    def invite(self, client=None):
        other = self.onlooker(client)
        other.token = other.post("sit").json["token"]
        return other

    @property
    def headers(self):
        return {"X-Seat": self.token} if self.token else {}

    def post(self, path, **body):
        return self.client.post(f"{self.api}{path}/", json=body, headers=self.headers)

    def poll(self, after=None):
        query = {} if after is None else {"after": after}
        return self.client.get(self.api, query_string=query, headers=self.headers)

    @property
    def view(self):
        return self.poll().json

    def finish(self, **changes):
        body = solution(self.client.application, self.table, self.slug)
        return self.post("finish", **body | changes)
