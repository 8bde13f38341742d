"""The editor's routes: its page, the live verdict, and reading a picture."""

import io
import re

import pytest
from PIL import Image, ImageDraw

from uo import formats
from uo.blueprints.make import LARGEST_PICTURE
from uo.catalog import GAMES
from uo.engines.griddles.rules import clues_of
from uo.formats.validating import ENGINES
from uo.web import limits

EDITED_GAMES = [game for game in GAMES.values() if game.has_editor]
PAIR = {"game": "hashi", "w": 3, "h": 1, "islands": [[0, 0, 2], [2, 0, 2]]}


@pytest.fixture
def client(app):
    return app.test_client()


def verdict(client, puzzle):
    return client.post("/make/api/verdict/", json={"puzzle": puzzle})


def saved(picture, kind="PNG"):
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()


def greys(client, data):
    return client.post("/make/api/picture/", data=data, content_type="image/png")


def test_every_pencil_game_that_can_be_shared_has_an_editor(client):
    offered = re.findall(r'/make/\?game=([\w-]+)"', client.get("/make/").text)
    assert set(offered) == ENGINES.keys() - {"chess"}
    assert all(game.guide.making for game in EDITED_GAMES)


@pytest.mark.parametrize("query", ["game=chess", "game=nothing"])
def test_a_game_with_no_editor_is_refused_with_those_that_have_one(client, query):
    page = client.get(f"/make/?{query}")
    assert page.status_code == 404
    assert "It has one for Hashi" in page.text


def test_a_damaged_address_says_what_is_wrong(client):
    page = client.get("/make/?puzzle=hashi_41_41_2")
    assert page.status_code == 400
    assert "40" in page.text


def test_a_guest_gets_a_verdict_and_links_without_a_cookie(client):
    reply = verdict(client, PAIR)
    assert (reply.json["answers"], reply.json["answer"]) == ("one", [[0, 1, 2]])
    assert reply.json["links"]["play"] == f"/play/?puzzle={formats.compact(PAIR)}"
    assert formats.read(reply.json["links"]["puzz_link"]).puzzle == PAIR
    assert "Set-Cookie" not in reply.headers


def test_a_verdict_names_the_open_cells(client):
    found = verdict(client, clues_of(4, 2, [1, 0, 0, 1, 0, 1, 0, 1])).json
    assert (found["answers"], found["open_cells"]) == ("several", [0, 1, 4, 5])


@pytest.mark.parametrize(
    ("puzzle", "status", "cause"),
    [
        (None, 400, "must be an object"),
        ({"game": ["hashi"]}, 404, "no editor"),
        (PAIR | {"w": 41}, 400, "from 1 to 40"),
    ],
)
def test_a_malformed_draft_is_refused(client, puzzle, status, cause):
    reply = verdict(client, puzzle)
    assert (reply.status_code, cause in reply.json["error"]) == (status, True)


def test_verdicts_are_limited(client, monkeypatch):
    monkeypatch.setattr(limits, "DRAFTS", limits.Limit("checks", 1, minutes=1))
    assert [verdict(client, PAIR).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(
    ("ground", "ink"), [("white", "black"), ("#aaa", "#777"), ((0, 0, 0, 0), "white")]
)
def test_a_picture_comes_back_as_its_subject_dark_on_light(client, ground, ink):
    picture = Image.new("RGBA", (600, 600), ground)
    ImageDraw.Draw(picture).polygon([(100, 100), (100, 299), (499, 299)], fill=ink)
    read = greys(client, saved(picture)).json
    assert (read["w"], read["h"]) == (160, 80)
    dark, light = read["greys"][70 * 160 + 10], read["greys"][10 * 160 + 150]
    assert dark < 10 < 245 < light


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (lambda: b"", 400, "empty"),
        (lambda: b"%PDF-1.7 and so on", 400, "not a PNG"),
        (
            lambda: saved(Image.effect_mandelbrot((99, 99), (-2, -1, 1, 1), 50))[:300],
            400,
            "cut short",
        ),
        (lambda: saved(Image.new("L", (9, 9), "grey")), 400, "one shade"),
        (lambda: saved(Image.new("1", (6000, 6000))), 413, "too many pixels"),
        (lambda: bytes(LARGEST_PICTURE + 1), 413, "16 MB"),
    ],
)
def test_a_file_that_cannot_be_traced_is_refused_with_the_cause(client, file, status, cause):
    reply = greys(client, file())
    assert reply.status_code == status
    assert cause in reply.json["error"]
