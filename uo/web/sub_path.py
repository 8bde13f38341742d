"""Serving the site under a path, such as `/puzzles/`, whether or not a proxy has stripped it."""

from collections.abc import Iterable
from functools import cached_property
from http import HTTPStatus
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response

from uo.settings import SITE_PATH
from uo.web.security import HEADERS, forwarded


class _Mounted:
    """It stands outside all else, which then finds the site's path in `SCRIPT_NAME` alone."""

    def __init__(self, app: Flask, path: str) -> None:
        self.app, self.site, self.path = app, app.wsgi_app, path
        self.hops: int = app.config["PROXY_HOPS"]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = self.path or self._forwarded_path(environ)
        if not SITE_PATH.fullmatch(path):
            reason = "X-Forwarded-Prefix must be a plain path, such as /puzzles.\n"
            refusal = Response(reason, HTTPStatus.BAD_REQUEST, HEADERS, "text/plain")
            return refusal(environ, start_response)
        if path:
            environ.update(SCRIPT_NAME=path, PATH_INFO=self._below(path, environ["PATH_INFO"]))
        return self.site(environ, start_response)

    def _forwarded_path(self, environ: WSGIEnvironment) -> str:
        paths = forwarded(environ, "HTTP_X_FORWARDED_PREFIX", self.hops)
        return paths[0].rstrip("/") if paths else ""

    def _below(self, path: str, asked: str) -> str:
        if not f"{asked}/".startswith(f"{path}/"):
            return asked
        rest = asked.removeprefix(path)
        # For a site at /games, `/games/hashi/` has been stripped already.
        is_stripped = _section(asked) in self._sections and _section(rest) not in self._sections
        return asked if is_stripped else rest

    @cached_property
    def _sections(self) -> frozenset[str]:
        return sections(self.app)


def init_app(app: Flask) -> None:
    path = urlsplit(app.config["SITE_URL"] or "").path
    if path or app.config["PROXY_HOPS"]:
        app.wsgi_app = _Mounted(app, path)  # type: ignore[method-assign]


def sections(app: Flask) -> frozenset[str]:
    """List the first steps of the site's routes. Any other may lead to another site."""
    return frozenset(_section(rule.rule) for rule in app.url_map.iter_rules())


def _section(path: str) -> str:
    return path.removeprefix("/").partition("/")[0]
