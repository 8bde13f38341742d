import os
import re
import subprocess
import sys

import pytest

from tests.support.paths import ROOT


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """An export, two folders below a host's root, by an operator who has a site of their own."""
    home = tmp_path_factory.mktemp("operator")
    folder = home / "www" / "some where" / "puzzles"
    settings = {
        "UO_DATA_DIR": str(home / "data"),
        "UO_DATABASE_URL": f"sqlite:///{home}/site.sqlite3",
        "UO_SECRET_KEY": "the-operators-own-key",
        "UO_SITE_URL": "https://elsewhere.example",
        "UO_TIME_ZONE": "Asia/Tokyo",
    }
    shell = {name: value for name, value in os.environ.items() if not name.startswith("UO_")}
    command = [sys.executable, "-m", "uo", "export-static", folder]
    subprocess.run(command, cwd=ROOT, env=shell | settings, check=True)
    return folder


@pytest.fixture(scope="session")
def site(exported):
    """The export's address, served by `python -m http.server`."""
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=exported.parents[1], text=True, **pipes) as server:
        port = re.search(r"port (\d+)", server.stdout.readline())[1]
        yield f"http://127.0.0.1:{port}/some%20where/puzzles/"
        server.terminate()
