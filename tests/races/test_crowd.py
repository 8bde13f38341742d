"""A full race against real workers."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

from tests.support.races import solution
from tests.support.servers import Client
from uo import daily

RACERS = 30


def test_thirty_finish_at_once_and_each_has_one_result(app, database_url, servers):
    server = servers.start(database_url, workers=2, PLAYERS_PER_ADDRESS=RACERS)
    tables = "/games/hashi/api/tables/"

    def post(path, token=None, **body):
        headers = {"Content-Type": "application/json"} | ({"X-Seat": token} if token else {})
        reply = Client(server).request("POST", path, json.dumps(body), headers)
        assert reply.status_code == 200, reply.text
        return reply.json

    def at_once(step, items):
        gate = Barrier(len(items))

        def run(item):
            gate.wait()
            return step(item)

        with ThreadPoolExecutor(len(items)) as pool:
            return list(pool.map(run, items))

    made = post(tables, invite=True)
    api = f"{tables}{made['table']}/"
    joined = at_once(lambda _: post(f"{api}sit/"), range(RACERS - 1))
    tokens = {0: made["token"]} | {each["seat"]: each["token"] for each in joined}
    post(f"{api}start/", made["token"])
    servers.move_clock(daily.now() + timedelta(minutes=10))
    body = solution(app, made["table"])

    seats = [*tokens, *tokens]  # each sends it twice
    replies = at_once(lambda seat: post(f"{api}finish/", tokens[seat], **body), seats)

    view = Client(server).get(api).json
    assert view["over"]
    assert sorted(line["seat"] for line in view["racers"]) == list(range(RACERS))
    results = {(line["seat"], line["seconds"]) for line in view["racers"]}
    assert {(seat, each["seconds"]) for seat, each in zip(seats, replies, strict=True)} == results
    places = [line["place"] for line in view["racers"]]
    assert places == sorted(places)
    assert places[0] == 1
    rematches = at_once(lambda token: post(f"{api}rematch/", token)["table"], [*tokens.values()])
    assert len(set(rematches)) == 1
