import html
import io
import json
import re
from dataclasses import replace

import pytest

from tests.support.players import made_of, todays_name, token_in
from uo import formats
from uo.blueprints import own_puzzles
from uo.web import limits

LINK = "https://puzz.link/p?hashi/3/3/1g3k2"
NON_FILE = (
    'title "Café <b>"\r\nby "Zoë"\r\nwidth 2\r\nheight 1\r\nrows\r\n1\r\ncolumns\r\n1\r\n0\r\n'
)


@pytest.fixture
def client(app):
    return app.test_client()


def given_on(page):
    return json.loads(re.search(r'id="given">(.*?)</script>', page.text)[1])


def bring(client, **fields):
    return client.post("/play/", data={"csrf_token": token_in(client.get("/play/")), **fields})


def test_an_address_leads_to_a_link_that_holds_the_puzzle(client):
    onward = bring(client, text=f"Try this: {LINK}").location
    assert onward == "/play/?puzzle=hashi_3_3_1g3k2"
    page = client.get(onward)
    given = given_on(page)
    assert given["puzzle"] == formats.read(LINK).puzzle
    assert "One answer · Easy" in page.text
    assert f'href="{LINK}"' in page.text


def test_one_puzzle_has_one_save_whatever_its_format_or_title(client):
    queries = [{"puzzle": LINK}, {"puzzle": "hashi_3_3_1g3k2", "title": "Tiny"}]
    assert len({given_on(client.get("/play/", query_string=q))["id"] for q in queries}) == 1


def test_under_a_path_a_board_remembers_its_place_from_the_sites_root(make_app):
    client = make_app(SITE_URL="http://localhost/club").test_client()
    page = client.get("/club/play/", query_string={"puzzle": LINK})
    assert given_on(page)["path"] == "play/?puzzle=hashi_3_3_1g3k2"


def test_a_file_keeps_its_title_and_author_as_text(client):
    file = (io.BytesIO(NON_FILE.encode("utf-8-sig")), "cafe.non")
    page = client.get(bring(client, text="left over", file=file).location)
    assert given_on(page)["about"] == "Café <b> · by Zoë · 2×1"
    assert "Café <b>" not in page.text


@pytest.mark.parametrize(
    ("puzzle", "answers", "has_answer"),
    [("yinyang_2_2_00", "several", True), ("hashi_3_1_1g2", "none", False)],
)
def test_a_puzzle_without_one_answer_opens_and_says_so(client, puzzle, answers, has_answer):
    given = given_on(client.get(f"/play/?puzzle={puzzle}"))
    assert (given["answers"], bool(given["answer"])) == (answers, has_answer)


def test_a_refusal_names_the_cause_and_keeps_the_text(client):
    text = "https://puzz.link/p?slither/2/2/a"
    for page in (bring(client, text=text), client.get("/play/", query_string={"puzzle": text})):
        assert page.status_code == 400
        assert "'slither' is not on this site" in html.unescape(page.text)
        assert f"{text}</textarea>" in page.text


def test_a_game_that_is_off_is_refused(make_app):
    page = make_app(GAMES=("galaxies",)).test_client().get("/play/", query_string={"puzzle": LINK})
    assert page.status_code == 404
    assert "a game that this site does not have" in page.text


def test_only_slow_verdicts_are_limited_and_then_a_puzzle_opens_undecided(client, monkeypatch):
    monkeypatch.setattr(limits, "VERDICTS", replace(limits.VERDICTS, times=1))

    def two_verdicts():
        pages = [client.get("/play/", query_string={"puzzle": LINK}) for _ in range(2)]
        return [given_on(page)["answers"] for page in pages]

    monkeypatch.setattr(own_puzzles, "FREE_SECONDS", 600)
    assert two_verdicts() == ["one", "one"]
    monkeypatch.setattr(own_puzzles, "FREE_SECONDS", 0)
    assert two_verdicts() == ["one", "undecided"]


def test_reading_is_limited(client, monkeypatch):
    monkeypatch.setattr(limits, "READINGS", replace(limits.READINGS, times=1, per_head=False))
    assert [bring(client, text=LINK).status_code for _ in range(2)] == [302, 429]


@pytest.mark.parametrize("slug", ["hashi", "griddles", "aquarium"])
def test_a_guest_gets_the_address_of_a_daily(app, client, slug):
    puzzle = made_of(app, slug, todays_name(client, slug))["puzzle"]
    address = client.post("/play/api/puzz-link/", json={"puzzle": puzzle}).json["address"]
    assert formats.compact(formats.read(address).puzzle) == formats.compact(puzzle)


def test_a_game_that_puzz_link_lacks_offers_no_address(client):
    assert "take-out" in client.get("/games/hashi/").text
    assert "take-out" not in client.get("/games/chess/").text
