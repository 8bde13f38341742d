"""The wheel is the whole site: it serves from an empty folder, with no checkout in sight."""

import os
import re
import subprocess
import sys
import zipfile
from importlib.metadata import Distribution

import pytest

from tests.support.paths import ROOT
from tests.support.servers import Client, Server
from uo.catalog import GAMES

TEN_MEGABYTES = 10_000_000


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = folder.glob("*.whl")
    assert wheel.stat().st_size < TEN_MEGABYTES
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "installed")
    return folder / "installed"


def test_the_wheel_serves_from_an_empty_folder(installed, tmp_path):
    empty = tmp_path / "empty"
    empty.mkdir()

    server = Server(os.environ | {"PYTHONPATH": str(installed)}, tmp_path / "log", 1, empty)
    try:
        client = Client(server)
        for slug in GAMES:
            page = client.get(f"/games/{slug}/").text
            assert client.get(re.search(r'href="([^"]+/game\.js)"', page)[1]).status_code == 200
        assert client.get("/dailies/").status_code == 200
        assert "How do I keep my streak?" in client.get("/help/").text
    finally:
        server.stop()
    assert (empty / "instance" / "secret_key").exists()


def test_the_wheel_carries_its_licence_and_that_of_all_it_bundles(installed):
    [wheel] = Distribution.discover(path=[str(installed)])
    assert "Copyright (c) 2026 The UO authors" in wheel.read_text("licenses/LICENSE")

    notice = wheel.read_text("licenses/NOTICE.md")
    licences = {path: name for name, path in re.findall(r"\[([\w.-]+)\]\((uo/.+?)\)", notice)}
    assert set(licences.values()) == set(wheel.metadata["License-Expression"].split(" AND "))
    assert set(licences) <= set(wheel.metadata.get_all("License-File"))
    assert all(wheel.read_text(f"licenses/{path}") for path in licences)

    bundled = {
        *installed.glob("uo/static/vendor/*"),
        *installed.glob("uo/static/games/*/library"),
        installed / "uo/content/chess",
    }
    assert {(installed / path).parent for path in licences} == bundled
