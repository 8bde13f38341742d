"""Programs that some tests need and a machine may lack."""

import json
import shutil
import socket
import subprocess

import pytest

from tests.support.paths import ROOT


def lacking(what):
    """Skip for want of `what`. Where nothing may be skipped, `skips.py` makes that a failure."""
    pytest.skip(f"needs {what}")


def program(name):
    return shutil.which(name) or lacking(f"`{name}` on PATH")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def in_node(module, function, calls):
    """Call a JavaScript module's export once for each list of arguments, and list the results."""
    finished = subprocess.run(
        [program("node"), ROOT / "tests" / "support" / "call.js", ROOT / module, function],
        input=json.dumps(calls),
        capture_output=True,
        encoding="utf-8",
    )
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)
