"""Whether what the site writes can be stored, and what an operator should do when it cannot."""

import errno
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import text
from sqlalchemy.exc import DBAPIError, OperationalError

from uo.db import connections
from uo.lib.refusal import Refusal
from uo.models import db

SPARE_BYTES = 2**20
"""The room that SQLite's disk must have. The largest post needs less."""

SPILLED_ROWS = 10_000
"""Enough to overflow the least memory that Postgres lets a query have."""

_POSTGRES_OUT_OF_ROOM = ("53100", "53400")  # a full disk, and a limit on files

_MAKE_ROOM = "Free some space on that disk, or use another."
_ALLOW_WRITING = "Let this user write there, or use another folder."
_USE_THE_PRIMARY = "Point UO_DATABASE_URL at a server that takes writes."
_CHECK_FOLDER = "Check that the database's folder exists, has room, and is this user's to write in."

_FILE_CURES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), _MAKE_ROOM),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), _ALLOW_WRITING),
    errno.ENOENT: "Make the folder first, or use another.",
}
_DATABASE_CURES: dict[int | str | None, str] = {
    sqlite3.SQLITE_FULL: _MAKE_ROOM,
    sqlite3.SQLITE_IOERR: _CHECK_FOLDER,
    sqlite3.SQLITE_READONLY: _CHECK_FOLDER,
    sqlite3.SQLITE_CANTOPEN: _CHECK_FOLDER,
    **dict.fromkeys(_POSTGRES_OUT_OF_ROOM, _MAKE_ROOM),
    connections.POSTGRES_READ_ONLY: _USE_THE_PRIMARY,
}


@contextmanager
def writing(what: object) -> Iterator[None]:
    """Turn a failure to write `what` into a refusal that names it, the cause and the cure."""
    try:
        yield
    except BrokenPipeError:
        raise  # a reader such as `head` has had enough
    except OSError as error:
        cure = _FILE_CURES.get(error.errno, "")
        raise Refusal(f"Cannot write {what}: {error.strerror}. {cure}".rstrip()) from error


def explain(error: DBAPIError) -> str:
    """Give the cause of a database's failure, and the cure."""
    cure = _DATABASE_CURES.get(connections.code_of(error), "Check UO_DATABASE_URL.")
    return f"{connections.cause_of(error)}. {cure}"


def require_writable() -> None:
    """Refuse a database that is read-only or out of room, in words that name no path or host.

    It changes no row and takes no lock that a writer holds, so it may be asked at any time.
    """
    if db.engine.name == "sqlite":
        _try_folder(Path(db.engine.url.database or ""))
    else:
        _try_postgres()


def _try_folder(database: Path) -> None:
    # A small transaction proves nothing here: it can fit in the log that a failed one left.
    with writing("in the database's folder"), tempfile.TemporaryFile(dir=database.parent) as trial:
        trial.write(bytes(SPARE_BYTES))
    for file in (Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm")):
        # Opening it would be surer, but closing it again would drop this process's locks on it.
        if not os.access(file, os.W_OK) and file.exists():
            raise Refusal(f"A file of the database is read-only. {_ALLOW_WRITING}")


def _try_postgres() -> None:
    with db.engine.connect() as connection:
        is_read_only = connection.scalar(text("SHOW transaction_read_only")) == "on"
    if is_read_only:
        db.engine.dispose()  # the name may lead to a new primary next time
        raise Refusal(f"The database is read-only. {_USE_THE_PRIMARY}")
    with db.engine.connect() as connection:
        try:
            # Rows that overflow memory go to a temporary file, on the same disk as the tables.
            connection.execute(text("SET LOCAL work_mem = '64kB'"))
            connection.execute(text(f"SELECT count(*) FROM generate_series(1, {SPILLED_ROWS})"))
        except OperationalError as error:
            if connections.code_of(error) not in _POSTGRES_OUT_OF_ROOM:
                raise
            raise Refusal(f"The database server cannot write to its disk. {_MAKE_ROOM}") from error
