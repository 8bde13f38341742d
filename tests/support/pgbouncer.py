"""PgBouncer in transaction mode, in front of a private cluster."""

import subprocess
from contextlib import contextmanager

from tests.support.servers import eventually
from tests.support.tools import free_port, program

CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={cluster_port} user=uo

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {pool_size}
"""


@contextmanager
def pgbouncer(cluster, pool_size):
    """Yield the port that it listens on."""
    port = free_port()
    settings, log = cluster.folder / "pgbouncer.ini", cluster.folder / "pgbouncer.log"
    text = CONFIGURATION.format(cluster_port=cluster.port, port=port, pool_size=pool_size)
    settings.write_text(text, encoding="utf-8")
    settings.chmod(0o644)
    with log.open("wb") as output:
        process = subprocess.Popen(
            [program("pgbouncer"), settings], user=cluster.user, stderr=output
        )

    def is_up():
        assert process.poll() is None, log.read_text(encoding="utf-8")
        return "process up" in log.read_text(encoding="utf-8")

    try:
        eventually(is_up, "PgBouncer to start")
        yield port
    finally:
        process.kill()
        process.wait()
