"""Static files, under a prefix that changes with their contents.

The prefix also versions relative imports and Workers, which no query string would reach.
"""

import hashlib
import json
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

from flask import Flask, Response, abort, request, url_for
from flask_compress import Compress
from sqlalchemy.exc import SQLAlchemyError

from uo import site_settings
from uo.branding import files as brand_files
from uo.declaration import BaseGame
from uo.games import registry
from uo.games.registry import Registry
from uo.lib.moves import SCRIPTS
from uo.web import brand_assets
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
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
PROGRAM_INDEX = "program.json"
_TOO_LARGE = frozenset({"library", "wins"})
PROGRAM_SUFFIXES = (".js", ".css", ".svg", ".woff2", ".json")


def init_app(app: Flask) -> None:
    app.config["COMPRESS_MIMETYPES"] = COMPRESSED
    Compress(app)
    rule = f"/static/<string(length={VERSION_LENGTH}):prefix>/<path:name>"
    app.add_url_rule(rule, "static", _serve)


def names() -> frozenset[str]:
    """List every static file, by its path under the prefix."""
    return frozenset({*_WRITERS, *_files(registry.current().installed)})


@cache
def _files(installed: tuple[BaseGame, ...]) -> dict[str, Path]:
    """An added game's folder stands beside the others, so that its scripts can import the kit."""
    added = {f"games/{game.slug}/": game.static for game in installed if game.static}
    return {
        prefix + path.relative_to(folder).as_posix(): path
        for prefix, folder in ({"": FOLDER} | added).items()
        for path in folder.rglob("*")
        if path.is_file()
    }


def is_of_game_off(name: str) -> bool:
    """Tell whether a file is needless here. A licence is not, since the credits link to it."""
    folders = tuple(f"games/{game.slug}/" for game in registry.current().off)
    return name.startswith(folders) and not name.endswith(".txt")


def contents(name: str) -> bytes:
    if name in _WRITERS:
        return _WRITERS[name]().encode()
    return _files(registry.current().installed)[name].read_bytes()


def _colours() -> str:
    """The CSP forbids inline styles, so the games' colours come as a style sheet."""
    games = registry.all_games().values()
    return "".join(f"[data-game={game.slug}]{{--colour:{game.colour}}}" for game in games)


def _program_index() -> str:
    """List the files that play needs offline, which libraries and wins are too large to join."""
    program = (
        name
        for name in names() - SCRIPTS.keys()
        if name.endswith(PROGRAM_SUFFIXES) and not is_of_game_off(name)
    )
    return json.dumps(sorted(name for name in program if _TOO_LARGE.isdisjoint(name.split("/"))))


_OF_GAMES_ON = {"css/colours.css": _colours, PROGRAM_INDEX: _program_index}
_WRITERS = _OF_GAMES_ON | {path: partial(forwarder, path) for path in SCRIPTS}


def version() -> str:
    return _version(registry.current())


# What is kept is kept by registry, since two apps in one process may have different games.
@cache
def _version(games: Registry) -> str:
    written = b"".join(map(contents, _OF_GAMES_ON))
    return hashlib.sha256(_digest_of_the_rest(games.installed) + written).hexdigest()[
        :VERSION_LENGTH
    ]


@cache
def _digest_of_the_rest(_installed: tuple[BaseGame, ...]) -> bytes:
    digest = hashlib.sha256()
    for name in sorted(names() - _OF_GAMES_ON.keys()):
        digest.update(name.encode() + contents(name))
    return digest.digest()


def asset_url(name: str) -> str:
    return _prefix_url(request.script_root, registry.current()) + name


@lru_cache  # bounded, since a header can choose the root
def _prefix_url(_script_root: str, _games: Registry) -> str:
    return url_for("static", prefix=version(), name="")


@cache
def _gzipped(name: str, _games: Registry | tuple[BaseGame, ...]) -> Gzipped:
    return Gzipped.of(contents(name))


def _serve_of_brand(prefix: str, path: str) -> Response:
    name = path.removeprefix(brand_files.FOLDER).partition("/")[2]

    def is_current() -> bool:
        return (prefix, path) == (version(), brand_assets.path_of(name))

    if not is_current():
        with suppress(SQLAlchemyError):
            site_settings.read()  # the page may be from a worker that knew of a newer brand
    file = brand_assets.contents(name) or abort(404)
    response = Response(file, mimetype=MIMETYPES[Path(name).suffix])
    response.headers["Cache-Control"] = FOR_EVER if is_current() else "no-cache"
    return response


def _serve(prefix: str, name: str) -> Response:
    if name.startswith(brand_files.FOLDER):
        return _serve_of_brand(prefix, name)
    if name in _OF_GAMES_ON and prefix != version():
        with suppress(SQLAlchemyError):
            site_settings.read()  # the page may be from a worker that knew of a newer choice
    games = registry.current()
    if name not in _WRITERS and name not in _files(games.installed):
        abort(404)
    mimetype = MIMETYPES.get(Path(name).suffix, "text/plain")
    if mimetype in COMPRESSED:
        depends_on = games if name in _OF_GAMES_ON else games.installed
        response = _gzipped(name, depends_on).response(mimetype)
    else:
        response = Response(contents(name), mimetype=mimetype)
    # A tab left open across a deploy asks under the old prefix. It is answered, but not for ever.
    response.headers["Cache-Control"] = FOR_EVER if prefix == version() else "no-cache"
    return response
