"""The wheel is the whole site: it serves from an empty folder, with no checkout in sight."""

import os
import re
import subprocess
import sys
import zipfile

from tests.support.paths import ROOT
from tests.support.servers import Client, Server
from uo.catalog import GAMES

TEN_MEGABYTES = 10_000_000


def test_the_wheel_serves_from_an_empty_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < TEN_MEGABYTES
    installed, empty = tmp_path / "installed", tmp_path / "empty"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    empty.mkdir()

    server = Server(os.environ | {"PYTHONPATH": str(installed)}, tmp_path / "log", 1, empty)
    try:
        client = Client(server)
        for slug in GAMES:
            page = client.get(f"/games/{slug}/").text
            assert client.get(re.search(r'href="([^"]+/game\.js)"', page)[1]).status_code == 200
        assert client.get("/dailies/").status_code == 200
    finally:
        server.stop()
    assert (empty / "instance" / "secret_key").exists()
