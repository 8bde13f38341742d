"""A gunicorn config that lets a test set the site's clock: see `Servers.move_clock`."""

import os
import time
from datetime import UTC, datetime
from pathlib import Path

import time_machine

_CLOCK_FILE = Path(os.environ["UO_TEST_CLOCK_FILE"])


def _moment():
    return datetime.fromtimestamp(time.monotonic() + float(_CLOCK_FILE.read_bytes()), UTC)


_traveller = time_machine.travel(_moment()).start()


def pre_request(_worker, _request):
    _traveller.move_to(_moment())
