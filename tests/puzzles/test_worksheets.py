"""A worksheet's address. Its pages are tested in a browser."""

import json
import re

import pytest

from uo.catalog import GAMES
from uo.puzzles import worksheets


@pytest.fixture
def database_kind():
    return "sqlite"


def puzzles_at(guest, address):
    return json.loads(re.search('id="worksheet">(.*?)</script>', guest.get(address).text)[1])[
        "puzzles"
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_pencil_game_fills_a_sheet_that_its_address_names(guest, game):
    longest = max(game.engine.slots, key=lambda slot: len(slot.key))
    asked = {"kind": f"{game.slug}:{longest.key}", "count": worksheets.MOST_PUZZLES}

    reply = guest.get("/worksheets/", query_string=asked | {"title": "題" * 100})

    assert reply.status_code == (302 if game.suits_pencil else 400)
    assert "Set-Cookie" not in reply.headers
    if game.suits_pencil:
        assert len(reply.location) < 4000
        puzzles = puzzles_at(guest, reply.location)
        assert len({each["name"]["code"] for each in puzzles}) == worksheets.MOST_PUZZLES
        assert puzzles_at(guest, reply.location) == puzzles


def test_a_bad_request_is_refused_with_the_cause(guest):
    for address, cause in {
        "?kind=hashi:7&count=49": "1 to 48 puzzles, not 49",
        "?kind=hashi:7&count=-1": "as a whole number",
        "sheet/?p=hashi:7": "cut short",
        "sheet/?p=hashi:7:99:9UK4TM": "no such engine version",
        "sheet/?p=hashi:7:1:9UK": "A code has 6",
    }.items():
        assert cause in guest.get(f"/worksheets/{address}").text
