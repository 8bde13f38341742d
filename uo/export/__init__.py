"""The static export: the guest's pages and the kit as a folder, for a host with no back end."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from uo.export import folder
from uo.export.files import static_files
from uo.export.pages import export_app, pages_of


def write_site(
    target: Path, chosen: Mapping[str, Any] | None = None, url: str | None = None
) -> dict[str, bytes]:
    """Write the site into a new or empty folder, or over an earlier export. Return its files.

    `chosen` is site settings. `url` is where the folder will be, which link previews need.
    """
    earlier = folder.exported_files(target)
    with export_app(chosen or {}, url) as app:
        files = pages_of(app, with_previews=bool(url))
        with app.app_context():
            files |= {f"static/{name}": contents for name, contents in static_files().items()}
    folder.replace(target, earlier, files)
    return files
