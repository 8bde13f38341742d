"""The npm packages that pictures are made from."""

import hashlib
import json
import shutil
import subprocess
import tarfile
from pathlib import Path
from typing import Any, NamedTuple

from uo.lib.refusal import Refusal


class Package(NamedTuple):
    spec: str
    tarball: str
    sha256: str

    def read(self, folder: Path, member: str) -> Any:
        """Parse a JSON file of this package, first fetching it if `folder` lacks it."""
        path = folder / self.tarball
        if not path.exists():
            self._fetch(folder)
        if hashlib.sha256(path.read_bytes()).hexdigest() != self.sha256:
            raise Refusal(f"{path} is not {self.spec} as published: delete it and try again")
        with tarfile.open(path) as archive:
            file = archive.extractfile(f"package/{member}")
            assert file is not None
            return json.load(file)

    def _fetch(self, folder: Path) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise Refusal(f"install npm to fetch the art, or put {self.tarball} in {folder}")
        folder.mkdir(parents=True, exist_ok=True)
        if subprocess.run([npm, "pack", self.spec], cwd=folder, capture_output=True).returncode:
            raise Refusal(f"`npm pack {self.spec}` failed: run it in {folder} to see why")


DRAWINGS = Package(
    "@iconify-json/fluent-emoji-flat@1.2.6",
    "iconify-json-fluent-emoji-flat-1.2.6.tgz",
    "7d064769dee690815f823bc5bcc511d957198caf9f5edd8dd9c1aa48a6aeb175",
)
NAMES = Package(
    "unicode-emoji-json@0.9.0",
    "unicode-emoji-json-0.9.0.tgz",
    "ae7efacb55533385bf8767d613dbd36c71226669759d95919a6e9059f5e4c401",
)
