"""The manual's nginx server block, run as it stands but for its ports and paths."""

import http.client
import ssl
import subprocess

from tests.support.paths import ROOT
from tests.support.servers import PATIENCE_SECONDS, eventually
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
    def __init__(self, folder, upstream, hops=1, changes=()):
        """With two hops, a second proxy stands between the manual's and the site.

        `changes` maps more of the block's text to what replaces it.
        """
        self.changes = dict(changes)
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

    def stop(self):
        self.process.terminate()
        self.process.wait()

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
            **self.changes,
        }.items():
            assert written in block
            block = block.replace(written, here)
        folders = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY_FOLDERS)
        alone = "daemon off; master_process off; pid nginx.pid; events {}"
        return f"{alone} http {{ {folders}\n{block} {inner} }}"
