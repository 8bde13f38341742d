"""A Postgres of the test's own, which it may stop and start."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.tools import free_port, lacking


def _programs():
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if pg_config := shutil.which("pg_config"):
        told = subprocess.run([pg_config, "--bindir"], capture_output=True, encoding="utf-8")
        folders.insert(0, Path(told.stdout.strip()))
    found = next((folder for folder in folders if (folder / "initdb").exists()), None)
    return found or lacking("Postgres's server programs: initdb and pg_ctl")


class Cluster:
    def __init__(self, folder):
        self.programs = _programs()
        self.folder = folder
        self.user = "postgres" if os.geteuid() == 0 else None  # Postgres will not run as root
        if self.user:
            shutil.chown(folder, self.user)
        self.port = free_port()
        self.url = f"postgresql://uo@127.0.0.1:{self.port}/postgres"
        self.is_running = False
        self._run("initdb", "--username=uo", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c shared_buffers=16MB"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")
        self.is_running = True

    def crash(self):
        """Stop with no warning and no checkpoint, so that starting again has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")
        self.is_running = False

    def _run(self, program, *arguments):
        command = [self.programs / program, "--pgdata=data", *arguments]
        finished = subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True)
        assert finished.returncode == 0, finished.stderr


@contextmanager
def private_cluster():
    # Not under pytest's own folder, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="uo-postgres-") as folder:
        cluster = Cluster(Path(folder))
        try:
            yield cluster
        finally:
            if cluster.is_running:
                cluster.crash()
