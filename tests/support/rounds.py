"""Setting a league's round, and playing it as a browser would."""

import json
import re

from tests.support.players import timed_log
from uo.catalog import GAMES
from uo.engines.interface import Made
from uo.models import League, db

ROUND = "/leagues/1/rounds/1/"


def join(player):
    with player.app.app_context():
        invite = db.session.get(League, 1).invite
    player.post(f"/leagues/join/{invite}/")


def set_round(owner, *picks, **window):
    fields = {f"puzzle-{number}": pick for number, pick in enumerate(picks, 1)}
    return owner.post("/leagues/1/rounds/", data=fields | {"closes": "2026-12-27T12:00"} | window)


def data_in(page, name):
    return json.loads(re.search(f'id="{name}">(.*?)</script>', page.text)[1])


def start(player, number=1):
    """Start a clock, and work the answer out from the clues that come."""
    assert player.post(f"{ROUND}{number}/").status_code == 303
    clues = data_in(player.get(f"{ROUND}{number}/"), "sealed")["go"]["puzzle"]
    return Made(clues, GAMES[clues["game"]].engine.solve(clues).answer)


def finish(player, made, number=1, **claims):
    body = {
        "answer": made.answer,
        "moves": timed_log(made.puzzle["game"], made._asdict(), 5),
    } | claims
    return player.post(f"{ROUND}{number}/api/finish/", json=body)
