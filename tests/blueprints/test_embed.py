"""What the server gives a frame. Playing in one is a browser's test."""

import pytest

from tests.support.commands import run

ORIGINS = "https://Club.example/, https://*.school.example:8443"


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def app(make_app):
    return make_app(EMBED_ORIGINS=ORIGINS, GAMES="hashi,solitaire,euchre")


def test_a_board_is_a_guests_whoever_asks_and_names_who_may_frame_it(ada, guest):
    ada.solve()
    hers = ada.get("/embed/hashi/")

    assert hers.text == guest.get("/embed/hashi/").text
    assert "Set-Cookie" not in hers.headers
    assert "X-Frame-Options" not in hers.headers
    assert hers.headers["Content-Security-Policy"].endswith(
        "; frame-ancestors https://club.example https://*.school.example:8443"
    )


@pytest.mark.parametrize("slug", ["solitaire", "euchre", "chess", "nothing"])
def test_only_a_game_with_a_daily_today_has_one(guest, slug):
    reply = guest.get(f"/embed/{slug}/")
    assert (reply.status_code, reply.headers["X-Frame-Options"]) == (404, "DENY")


def test_a_members_only_site_has_none_and_its_check_says_so(make_app, ada):
    app = make_app(EMBED_ORIGINS=ORIGINS, PRIVATE="true")
    member = app.test_client()
    member.set_cookie("session", ada.client.get_cookie("session").value)

    assert member.get("/embed/hashi/").status_code == 404
    assert "UO_EMBED_ORIGINS does nothing" in run(app, "check").output
