"""Whether the site can run. Each check says what it found, or raises a Refusal with the cure."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from flask import current_app
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from uo import daily, site_settings
from uo.db import migrating, writable
from uo.declaration import Game
from uo.games import registry
from uo.lib.refusal import Refusal
from uo.models import db
from uo.ops import keys
from uo.puzzles import schedule
from uo.puzzles.sources import source_of

WHOLE_ENCODINGS = ("UTF8", "SQL_ASCII")
"""Those of Postgres that can hold any text. SQL_ASCII stores the bytes that it is given."""


class Finding(NamedTuple):
    subject: str
    ok: bool
    detail: str


def trouble() -> str | None:
    """Say what makes this server unfit for requests, in a few queries."""
    try:
        writable.require_writable()
    except Refusal as refusal:
        return str(refusal)
    # A newer schema is no trouble, or upgrading one server would take the rest out of service.
    if migrating.is_behind():
        return "The database needs migrating."
    return None if keys.agrees() else keys.MISMATCH


def examine() -> Iterator[Finding]:
    """Make every check that can be made, and store nothing."""
    yield _finding("settings", _settings)
    for subject, check in (("database", _database), ("migrations", _migrations)):
        finding = _finding(subject, check)
        yield finding
        if not finding.ok:
            return
    yield _finding("key", _key)
    site_settings.read()
    for game in registry.puzzle_games().values():
        if game.exists_on(daily.today()):
            yield _finding(game.slug, partial(_todays_dailies, game))


def _finding(subject: str, check: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, True, check())
    except Refusal as refusal:
        detail = str(refusal)
    except DBAPIError as error:
        detail = writable.explain(error)
    except Exception as error:  # one game's broken content must not hide the other findings
        detail = f"{type(error).__name__}: {error}"
    db.session.rollback()
    return Finding(subject, False, detail.splitlines()[0])


def _settings() -> str:
    config = current_app.config
    if (config["SITE_URL"] or "").startswith("https:") and not config["PROXY_HOPS"]:
        raise Refusal(
            "UO_SITE_URL is https, so there is a proxy. Set UO_PROXY_HOPS, or all players will "
            "share one address's rate limits."
        )
    if config["PRIVATE"] and config["EMBED_ORIGINS"]:
        raise Refusal("UO_EMBED_ORIGINS does nothing with UO_PRIVATE: a board there is a guest's.")
    return (
        f"today is {daily.today()} in {config['TIME_ZONE']}; sign-up is {config['SIGNUP']}; "
        f"proxy hops: {config['PROXY_HOPS']}"
    )


def _database() -> str:
    writable.require_writable()
    if db.engine.name != "sqlite":
        _encoding()
    version = ".".join(map(str, db.session.connection().dialect.server_version_info or ()))
    url = db.engine.url
    place = url.database if url.host is None else f"{url.database} on {url.host}"
    return f"{db.engine.name} {version}, {place}"


def _encoding() -> None:
    encoding = db.session.scalar(text("SHOW server_encoding"))
    if encoding not in WHOLE_ENCODINGS:
        raise Refusal(
            f"Its encoding is {encoding}, which cannot hold every name. Back up, and restore into "
            "a database made with ENCODING 'UTF8'."
        )


def _migrations() -> str:
    revision = migrating.revision()
    if migrating.is_behind():
        state = f"at {revision}, not {migrating.newest_revision()}" if revision else "empty"
        raise Refusal(f"The database is {state}. Run `uo db upgrade`.")
    migrating.refuse_newer(revision, "The database")
    return f"at {revision}, the newest"


def _key() -> str:
    if keys.recorded() not in (None, keys.fingerprint()):
        raise Refusal(keys.MISMATCH)
    return f"fingerprint {keys.fingerprint()}"


def _todays_dailies(game: Game) -> str:
    """Make today's puzzles from the game's engine and content, and referee their answers."""
    dailies = schedule.preview(game, daily.today(), daily.today())
    if not dailies:
        raise Refusal("There is no puzzle for today.")
    for each in dailies:
        puzzle, answer = source_of(game, each.name.slot).make(each.name)
        if broken := game.engine.check(puzzle, answer):
            raise Refusal(f"The answer to today's puzzle breaks a rule: {broken}.")
    return f"today's daily can be made ({', '.join(each.label for each in dailies)})"
