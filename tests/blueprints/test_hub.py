import re

import pytest


@pytest.fixture
def database_kind():
    return "sqlite"


def shelves(client):
    page = client.get("/").text
    found = re.findall(
        r'<h2 class="rule-title">(.+?)</h2>\s*<ul class="shelf">(.+?)</ul>', page, re.S
    )
    return {title: re.findall(r'<li data-game="(.+?)"', games) for title, games in found}


def test_dailies_come_first_then_cards_then_brainteasers(guest):
    found = shelves(guest)
    assert list(found) == ["Puzzles", "Cards and tables", "Brainteasers"]
    assert found["Puzzles"][0] == "hashi"
    assert found["Cards and tables"] == ["solitaire", "euchre"]
    assert "the-register" in found["Brainteasers"]


def test_a_bare_shelf_is_left_out(make_app):
    client = make_app(GAMES=["hashi", "euchre"]).test_client()
    assert shelves(client) == {"Puzzles": ["hashi"], "Cards and tables": ["euchre"]}
