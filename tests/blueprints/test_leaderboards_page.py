"""The page of every game's leaderboards, and how a guest finds it."""

import re

from tests.support.players import Player


def test_a_guest_is_led_to_leaderboards_and_leagues_with_no_cookie(guest):
    navigation = re.search('<nav aria-label="Site">.*?</nav>', guest.get("/").text, re.DOTALL)[0]
    for path in ("/leaderboards/", "/leagues/"):
        assert f'href="{path}"' in navigation
        page = guest.get(path)
        assert page.status_code == 200
        assert "Set-Cookie" not in page.headers


def test_it_shows_each_top_three_and_ones_own_place(app):
    for place, name in enumerate(("Ada", "Bo", "Cy", "Di", "Ed")):
        player = Player.sign_up(app, name)
        player.solve(seconds=100 + place)
    page = player.get("/leaderboards/").text
    assert re.findall("<bdi>(.*?)</bdi>", page) == ["Ada", "Bo", "Cy", "Ed"]
    assert "5\N{NO-BREAK SPACE}solvers" in page
    assert "/games/hashi/trials/" in page
    assert "browser reported" in page
