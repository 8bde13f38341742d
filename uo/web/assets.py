"""Static files, under a prefix that changes with their contents.

The prefix also versions relative imports and Workers, which no query string would reach.
"""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, request, url_for
from flask_compress import Compress

from uo.catalog import GAMES

FOLDER = Path(__file__).parents[1] / "static"
VERSION_LENGTH = 12
FOR_EVER = "public, max-age=31536000, immutable"


def init_app(app: Flask) -> None:
    app.config["COMPRESS_MIMETYPES"] = [
        *("text/html", "text/css", "text/javascript", "application/json", "image/svg+xml")
    ]
    Compress(app)
    rule = f"/static/<string(length={VERSION_LENGTH}):prefix>/<path:name>"
    app.add_url_rule(rule, "static", _serve)


@cache
def names() -> frozenset[str]:
    """List every static file, by its path under the prefix."""
    files = (path for path in FOLDER.rglob("*") if path.is_file())
    return frozenset({"css/colours.css", *(path.relative_to(FOLDER).as_posix() for path in files)})


def contents(name: str) -> bytes:
    if name == "css/colours.css":
        # The CSP forbids inline styles, so the catalog's colours come as a style sheet.
        rules = (f'[data-game="{g.slug}"] {{ --colour: {g.colour}; }}' for g in GAMES.values())
        return "\n".join(rules).encode()
    return (FOLDER / name).read_bytes()


@cache
def version() -> str:
    digest = hashlib.sha256()
    for name in sorted(names()):
        digest.update(name.encode() + contents(name))
    return digest.hexdigest()[:VERSION_LENGTH]


def asset_url(name: str) -> str:
    return _prefix_url(request.script_root) + name


@cache
def _prefix_url(_script_root: str) -> str:
    return url_for("static", prefix=version(), name="")


def _serve(prefix: str, name: str) -> Response:
    if name not in names():
        abort(404)
    response = Response(contents(name), mimetype=mimetypes.guess_type(name)[0] or "text/plain")
    # A tab left open across a deploy asks under the old prefix. It is answered, but not for ever.
    response.headers["Cache-Control"] = FOR_EVER if prefix == version() else "no-cache"
    return response
