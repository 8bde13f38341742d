"""The static export: the guest's pages and the kit as a folder, for a host with no back end."""

from pathlib import Path

from uo.export import folder
from uo.export.files import static_files
from uo.export.pages import pages


def write_site(target: Path) -> dict[str, bytes]:
    """Write the site into a new or empty folder, or over an earlier export. Return its files."""
    earlier = folder.exported_files(target)
    files = pages() | {f"static/{name}": contents for name, contents in static_files().items()}
    folder.replace(target, earlier, files)
    return files
