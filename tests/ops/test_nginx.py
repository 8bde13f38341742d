"""The site behind the manual's nginx server block."""

import http.client
import sys

import pytest

from tests.support.nginx import NAME, Nginx
from tests.support.players import PASSWORD, solve_of, todays_name, token_in
from tests.support.servers import PATIENCE_SECONDS, Client, eventually


class Browser(Client):
    def __init__(self, server, host=NAME, **headers):
        super().__init__(server)
        self.headers = {"Host": host, "Referer": f"https://{host}/", **headers}

    def request(self, method, path, body=None, headers=()):
        return super().request(method, path, body, self.headers | dict(headers))


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def hops():
    return 1


@pytest.fixture
def nginx(tmp_path, servers, database_url, hops):
    site = servers.start(database_url, workers=1, PROXY_HOPS=hops, PLAYERS_PER_ADDRESS=1)
    proxy = Nginx(tmp_path, site, hops)
    yield proxy
    proxy.stop()


@pytest.mark.parametrize("hops", [1, 2])
def test_a_player_is_sent_to_https_and_solves_there(app, nginx):
    plain = http.client.HTTPConnection("127.0.0.1", nginx.plain_port, PATIENCE_SECONDS)
    plain.request("GET", "/dailies/", headers={"Host": NAME})
    assert plain.getresponse().headers["Location"] == f"https://{NAME}/dailies/"
    plain.close()
    assert (
        Browser(nginx, f"www.{NAME}").get("/help/").headers["Location"] == f"https://{NAME}/help/"
    )

    for name, host in (("Ada", NAME), ("Bo", f"{NAME}:{nginx.port}")):
        player = Browser(nginx, host)
        assert "; Secure" in player.get("/accounts/signup/").headers["Set-Cookie"]
        assert player.get("/dailies").headers["Location"] == f"https://{host}/dailies/"
        player.sign_up(name)
        assert player.post_result(solve_of(app, "hashi", todays_name(player))).json["daily"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs several loopback addresses")
@pytest.mark.parametrize("hops", [1, 2])
def test_limits_count_the_players_own_address_whatever_it_claims(nginx):
    def sign_up(number, address):
        nginx.client_address = address
        browser = Browser(nginx, **{"X-Forwarded-For": f"192.0.2.{number}"})
        form = {"username": f"P{number}", "password": PASSWORD}
        token = token_in(browser.get("/accounts/signup/"))
        return browser.post("/accounts/signup/", form | {"csrf_token": token}).status_code

    addresses = ["127.0.0.2"] * 3 + ["127.0.0.3"]
    assert [sign_up(*each) for each in enumerate(addresses)] == [302, 302, 429, 302]


def test_a_body_as_large_as_a_photo_reaches_the_site(nginx):
    reply = Browser(nginx).request("POST", "/admin/site/look/", bytes(8 * 2**20))
    assert "CSRF" in reply.text


def test_no_log_holds_an_address_even_while_the_site_is_down(nginx):
    assert Browser(nginx).get("/accounts/reset/SECRET/").status_code == 404
    nginx.upstream.stop()
    assert Browser(nginx).get("/accounts/reset/SECRET/").status_code == 502

    eventually(lambda: "GET 502" in nginx.logs(), "the access log")
    assert "SECRET" not in nginx.logs()
