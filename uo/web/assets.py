"""Static files, under a prefix that changes with their contents.

The prefix also versions relative imports and Workers, which no query string would reach.
"""

import hashlib
import json
from functools import cache, partial
from pathlib import Path

from flask import Flask, Response, abort, request, url_for
from flask_compress import Compress

from uo.catalog import GAMES
from uo.lib.moves import SCRIPTS
from uo.web.gzipped import Gzipped
from uo.web.old_scripts import forwarder

FOLDER = Path(__file__).parents[1] / "static"
VERSION_LENGTH = 12
FOR_EVER = "public, max-age=31536000, immutable"
COMPRESSED = ("text/html", "text/css", "text/javascript", "application/json", "image/svg+xml")
# Python's own table differs with its version, and with the machine's /etc/mime.types.
MIMETYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
PROGRAM_INDEX = "program.json"
PROGRAM_SUFFIXES = (".js", ".css", ".svg", ".woff2", ".json")


def init_app(app: Flask) -> None:
    app.config["COMPRESS_MIMETYPES"] = COMPRESSED
    Compress(app)
    rule = f"/static/<string(length={VERSION_LENGTH}):prefix>/<path:name>"
    app.add_url_rule(rule, "static", _serve)


@cache
def names() -> frozenset[str]:
    """List every static file, by its path under the prefix."""
    files = (path for path in FOLDER.rglob("*") if path.is_file())
    return frozenset({*_WRITERS, *(path.relative_to(FOLDER).as_posix() for path in files)})


def contents(name: str) -> bytes:
    return _WRITERS[name]().encode() if name in _WRITERS else (FOLDER / name).read_bytes()


def _colours() -> str:
    """The CSP forbids inline styles, so the catalog's colours come as a style sheet."""
    return "\n".join(f'[data-game="{g.slug}"] {{ --colour: {g.colour}; }}' for g in GAMES.values())


def _program_index() -> str:
    """List the files that play needs offline, which the picture libraries are too large to join."""
    program = (name for name in names() - SCRIPTS.keys() if name.endswith(PROGRAM_SUFFIXES))
    return json.dumps(sorted(name for name in program if "/library/" not in name))


_WRITERS = {"css/colours.css": _colours, PROGRAM_INDEX: _program_index}
_WRITERS |= {path: partial(forwarder, path) for path in SCRIPTS}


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


@cache
def _gzipped(name: str) -> Gzipped:
    return Gzipped.of(contents(name))


def _serve(prefix: str, name: str) -> Response:
    if name not in names():
        abort(404)
    mimetype = MIMETYPES.get(Path(name).suffix, "text/plain")
    if mimetype in COMPRESSED:
        response = _gzipped(name).response(mimetype)
    else:
        response = Response(contents(name), mimetype=mimetype)
    # A tab left open across a deploy asks under the old prefix. It is answered, but not for ever.
    response.headers["Cache-Control"] = FOR_EVER if prefix == version() else "no-cache"
    return response
