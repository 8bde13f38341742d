"""How gunicorn is run."""

import sys

THREADS = 4
"""Browsers open connections that they may never use, and each would stall a plain worker."""

LONGEST_REQUEST_LINE = 8190
"""Gunicorn's most. A link to a large puzzle holds all of its clues."""


def command(factory: str, address: str, workers: int) -> list[str]:
    options = [f"--bind={address}", f"--workers={workers}", f"--threads={THREADS}"]
    options.append(f"--limit-request-line={LONGEST_REQUEST_LINE}")
    return [sys.executable, "-m", "gunicorn", "--preload", "--no-control-socket", *options, factory]
