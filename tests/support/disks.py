"""Making writes really fail, for root as for anyone else."""

import os
import resource
from contextlib import contextmanager

from tests.support.tools import program


@contextmanager
def room_for_only(size):
    """Have the kernel refuse to let this process write past `size` bytes of any file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(*paths):
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def heeding_permissions():
    """Give the start of a command that `read_only` binds. Root must give up a capability."""
    if os.geteuid() != 0:
        return []
    return [program("setpriv"), "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
