"""A table under gunicorn, where any worker may get any request, or die."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

from tests.support.servers import Client
from tests.support.tables import API, Sitter, on_turn, play_until


class Program(Client):
    def post(self, path, **request):
        return self.request("POST", path, json.dumps(request["json"]), request.get("headers", ()))


def test_races_are_applied_once_and_killed_workers_lose_nothing(servers, database_url):
    server = servers.start(database_url, LOG_LEVEL="debug")
    client = Program(server)
    host = Sitter.create(client, invite=True, game_points=5)
    with ThreadPoolExecutor(6) as pool:
        sat = list(pool.map(lambda _: client.post(f"{API}{host.table}/sit/", json={}), range(6)))
        assert sorted(reply.status_code for reply in sat) == [200] * 3 + [409] * 3
        tokens = [reply.json["token"] for reply in sat if reply.status_code == 200]
        people = [host, *(Sitter(client, host.table, token) for token in tokens)]
        host.post("start")

        mover, view = on_turn(people)
        taps = pool.map(lambda _: mover.act(view, "order").status_code, range(6))
        assert sorted(taps) == [200] + [409] * 5
    assert mover.view["actions"] == [[view["seat"], "order"]]

    play_until(people, lambda view: len(view["trick"]) == 2)
    before = [person.view | {"deadline": 0} for person in people]
    server.kill_workers()
    assert [person.view | {"deadline": 0} for person in people] == before

    assert max(play_until(people)[1]["score"]) >= 5
    assert not client.cookies
    assert not re.search(rf"{host.table}|{host.token}|\b[9TJQKA][CDHS]\b|Traceback", server.log)
