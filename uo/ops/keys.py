"""Noticing a server that has another key than the site's. The database holds a fingerprint."""

from sqlalchemy import select

from uo import daily
from uo.db import sql
from uo.models import SiteKey, db

FINGERPRINT_LENGTH = 10
MISMATCH = (
    "This server's key is not the one that the site has been using. Set UO_SECRET_KEY to that "
    "one, or run `uo key accept` if you meant to change it."
)


def fingerprint() -> str:
    """Name this server's key without giving it away."""
    return daily.code("key", "fingerprint", length=FINGERPRINT_LENGTH)


def recorded() -> str | None:
    return db.session.scalar(select(SiteKey.fingerprint))


def agrees() -> bool:
    """Tell whether this server has the site's key. The first server to ask decides which it is."""
    if recorded() is None:
        row = sql.insert(SiteKey).values(id=1, fingerprint=fingerprint())
        db.session.execute(row.on_conflict_do_nothing())
        db.session.commit()
    return recorded() == fingerprint()


def accept() -> None:
    """Make this server's key the site's."""
    db.session.merge(SiteKey(id=1, fingerprint=fingerprint()))
    db.session.commit()
