"""Run each `*.test.js` file under Node's own test runner."""

import subprocess

import pytest

from tests.support.paths import ROOT
from tests.support.tools import program


@pytest.mark.parametrize(
    "path", sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("tests/**/*.test.js"))
)
def test_javascript(path):
    finished = subprocess.run([program("node"), ROOT / path], capture_output=True, encoding="utf-8")
    assert finished.returncode == 0, finished.stdout + finished.stderr
