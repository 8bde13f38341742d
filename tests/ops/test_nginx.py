"""The manual's nginx server block, run as it stands but for its ports and paths."""

import http.client
import ssl
import subprocess
import sys

import pytest

from tests.support.paths import ROOT
from tests.support.players import PASSWORD, solve_of, todays_name, token_in
from tests.support.servers import PATIENCE_SECONDS, Client, eventually
from tests.support.tools import free_port, program

NAME = "puzzles.example"
INNER_PROXY = """
server {{
    listen 127.0.0.1:{port};
    access_log off;
    location / {{
        proxy_pass {upstream};
        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
    }}
}}
"""
TEMPORARY_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, folder, upstream, hops):
        """With two hops, a second proxy stands between the manual's and the site."""
        self.folder, self.upstream, self.hops = folder, upstream, hops
        self.client_address = "127.0.0.1"
        self.plain_port, self.port = free_port(), free_port()
        self._make_certificate()
        (folder / "nginx.conf").write_text(self._configuration(), encoding="utf-8")
        self.process = subprocess.Popen(
            [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        )
        eventually((folder / "nginx.pid").exists, "nginx to start")

    def connect(self):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return http.client.HTTPSConnection(
            "127.0.0.1",
            self.port,
            timeout=PATIENCE_SECONDS,
            source_address=(self.client_address, 0),
            context=trust,
        )

    def logs(self):
        return "".join(log.read_text(encoding="utf-8") for log in self.folder.glob("*.log"))

    def _make_certificate(self):
        request = "req -x509 -noenc -newkey rsa:2048 -keyout privkey.pem -out fullchain.pem"
        names = ["-subj", f"/CN={NAME}", "-addext", "subjectAltName=IP:127.0.0.1"]
        command = [program("openssl"), *request.split(), *names]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

    def _configuration(self):
        block = (ROOT / "docs" / "deploy" / "nginx.conf").read_text(encoding="utf-8")
        onward = self.upstream.url
        if self.hops == 2:
            inner_port = free_port()
            inner = INNER_PROXY.format(port=inner_port, upstream=onward)
            onward = f"http://127.0.0.1:{inner_port}"
        else:
            inner = ""
        for written, here in {
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "http://127.0.0.1:8000": onward,
            "/var/log/nginx/": "",
            f"/etc/letsencrypt/live/{NAME}/": "",
        }.items():
            assert written in block
            block = block.replace(written, here)
        folders = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY_FOLDERS)
        alone = "daemon off; master_process off; pid nginx.pid; events {}"
        return f"{alone} http {{ {folders}\n{block} {inner} }}"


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
    proxy.process.terminate()
    proxy.process.wait()


@pytest.mark.parametrize("hops", [1, 2])
def test_a_player_is_sent_to_https_and_solves_there(app, nginx):
    plain = http.client.HTTPConnection("127.0.0.1", nginx.plain_port, PATIENCE_SECONDS)
    plain.request("GET", "/dailies/", headers={"Host": NAME})
    assert plain.getresponse().headers["Location"] == f"https://{NAME}/dailies/"
    plain.close()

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
