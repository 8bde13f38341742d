"""How gunicorn is run."""

import sys

THREADS = 4
"""Browsers open connections that they may never use, and each would stall a plain worker."""


def command(factory: str, address: str, workers: int) -> list[str]:
    options = [f"--bind={address}", f"--workers={workers}", f"--threads={THREADS}"]
    return [sys.executable, "-m", "gunicorn", "--preload", "--no-control-socket", *options, factory]
