"""Writing an export into a folder, and never touching a file that no export wrote."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from uo.lib.refusal import Refusal

MANIFEST = ".uo-export"
"""Lists the files that an export wrote, one to a line."""


def exported_files(folder: Path) -> set[str]:
    """Name what an earlier export left in `folder`, and refuse one that holds anything else."""
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is not a folder.")
    manifest = folder / MANIFEST
    text = manifest.read_text(encoding="utf-8", errors="replace") if manifest.is_file() else ""
    listed = {MANIFEST, *text.splitlines()}
    found = set()
    for parent, folders, files in os.walk(folder, onerror=_raise if folder.exists() else None):
        for path in (Path(parent, entry) for entry in sorted([*files, *folders])):
            name = path.relative_to(folder).as_posix()
            # Writing through a link would change a file that lies somewhere else.
            if path.is_symlink() or not (path.is_dir() or name in listed):
                stranger = f"{folder} holds {name!r}, which no export wrote."
                raise Refusal(f"{stranger} Choose a new or empty folder.")
            if path.is_file():
                found.add(name)
    return found - {MANIFEST}


def replace(folder: Path, earlier: set[str], files: Mapping[str, bytes]) -> None:
    """Put `files` in place of the `earlier` ones. If it is cut short, it can be run again."""
    folder.mkdir(parents=True, exist_ok=True)
    _write_manifest(folder, earlier | files.keys())
    for name in earlier - files.keys():
        _remove(folder, name)
    for name, contents in files.items():
        path = folder / name
        # A file that keeps its date stays in browsers' caches, and is not uploaded again.
        if name not in earlier or path.read_bytes() != contents:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents)
    _write_manifest(folder, files)


def _raise(error: OSError) -> None:
    raise error


def _write_manifest(folder: Path, names: Iterable[str]) -> None:
    (folder / MANIFEST).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")


def _remove(folder: Path, name: str) -> None:
    """Delete a file, and the folders that it leaves empty."""
    path = folder / name
    path.unlink()
    while not any((path := path.parent).iterdir()):  # the manifest ends it at the top
        path.rmdir()
