"""What the release really stored: its databases, and a browser that played on it.

`tests/released/write_stored.py` wrote the files. They end on the morning of the `clock`'s Friday.
"""

import json
from contextlib import closing

from tests.support.paths import ROOT
from uo.models import db

STORED = ROOT / "tests" / "released" / "stored"

LEAVE_THE_GUESTS_PLAY = """new MutationObserver(() => {
    document.querySelector("#carry[open] [value=leave]")?.click();
}).observe(document, { childList: true, subtree: true });"""


def released(name):
    return json.loads((STORED / f"{name}.json").read_text(encoding="utf-8"))


def load_database(app, kind):
    """Fill an empty database from the release's dump, and leave it unmigrated."""
    script = (STORED / f"{kind}.sql").read_text(encoding="utf-8")
    with app.app_context():
        with closing(db.engine.raw_connection()) as connection:
            if kind == "sqlite":
                # A dump takes its tables by name, so a row can come before its parent.
                connection.executescript(f"PRAGMA foreign_keys = OFF; {script}")
            else:
                connection.execute(script)
            connection.commit()
        db.engine.dispose()


def load_browser(page, player=None):
    """Give a browser the release's localStorage, and the cookie of Ada, Bo or Zoë if named."""
    page.goto("/healthz")  # of the site's origin, with no script of its own
    page.evaluate("entries => { Object.assign(localStorage, entries); }", released("local-storage"))
    if player:
        page.add_init_script(LEAVE_THE_GUESTS_PLAY)
        cookie = {"name": "session", "value": released("cookies")[player]}
        page.context.add_cookies([cookie | {"url": page.url.removesuffix("healthz")}])
