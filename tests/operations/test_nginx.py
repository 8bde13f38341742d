"""The manual's nginx server block, run as it stands but for its ports and paths."""

import http.client
import ssl
import subprocess

import pytest

from tests.support.paths import ROOT
from tests.support.players import solve_of, todays_name
from tests.support.servers import PATIENCE_SECONDS, Client, eventually
from tests.support.tools import free_port, program

NAME = "puzzles.example"
AS_A_BROWSER = {"Host": NAME, "Referer": f"https://{NAME}/"}
TEMPORARY_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, folder, upstream):
        self.folder, self.upstream = folder, upstream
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
            "127.0.0.1", self.port, timeout=PATIENCE_SECONDS, context=trust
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
        for written, here in {
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "http://127.0.0.1:8000": self.upstream.url,
            "/var/log/nginx/": "",
            f"/etc/letsencrypt/live/{NAME}/": "",
        }.items():
            assert written in block
            block = block.replace(written, here)
        folders = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY_FOLDERS)
        alone = "daemon off; master_process off; pid nginx.pid; events {}"
        return f"{alone} http {{ {folders}\n{block} }}"


class Browser(Client):
    def request(self, method, path, body=None, headers=()):
        return super().request(method, path, body, AS_A_BROWSER | dict(headers))


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def nginx(tmp_path, servers, database_url):
    proxy = Nginx(tmp_path, servers.start(database_url, workers=1, PROXY_HOPS=1))
    yield proxy
    proxy.process.terminate()
    proxy.process.wait()


def test_a_player_is_sent_to_https_and_solves_there(app, nginx):
    plain = http.client.HTTPConnection("127.0.0.1", nginx.plain_port, PATIENCE_SECONDS)
    plain.request("GET", "/dailies/", headers={"Host": NAME})
    assert plain.getresponse().headers["Location"] == f"https://{NAME}/dailies/"
    plain.close()

    ada = Browser(nginx)
    assert "; Secure" in ada.get("/accounts/signup/").headers["Set-Cookie"]
    assert ada.get("/dailies").headers["Location"] == f"https://{NAME}/dailies/"
    ada.sign_up("Ada")
    assert ada.post_result(solve_of(app, "hashi", todays_name(ada))).json["rank"] == 1


def test_no_log_holds_an_address_even_while_the_site_is_down(nginx):
    assert Browser(nginx).get("/accounts/reset/SECRET/").status_code == 404
    nginx.upstream.stop()
    assert Browser(nginx).get("/accounts/reset/SECRET/").status_code == 502

    eventually(lambda: "GET 502" in nginx.logs(), "the access log")
    assert "SECRET" not in nginx.logs()
