import gzip
import io
import json
import re

import pytest
from sqlalchemy import delete

from tests.support.commands import failure_of, run, success_of
from tests.support.contents import assert_kept, contents, fill_empty_tables
from tests.support.databases import KEY, count
from tests.support.players import Player
from uo import daily
from uo.catalog import GAMES
from uo.db import migrating
from uo.models import Base, Result, User, db
from uo.ops import backup

DAY = 24 * 3600
TICKET = re.compile(rb'name="form_ticket" value="[^"]*"')  # new in every copy of a form


def backup_of(app):
    return success_of(run(app, "backup", "-")).stdout_bytes


def restore(app, data, *options):
    return run(app, "restore", "-", *options, stdin=data)


def pages(app, player):
    """Every page and API reply that a player gets with no argument in the address."""
    client = app.test_client()
    client.set_cookie("session", player.client.get_cookie("session").value)
    rules = [rule for rule in app.url_map.iter_rules() if "GET" in rule.methods]
    replies = {rule.rule: client.get(rule.rule) for rule in rules if not rule.arguments}
    return {
        path: (reply.status_code, TICKET.sub(b"", reply.data)) for path, reply in replies.items()
    }


def test_a_played_site_moves_to_the_other_database_with_every_page_the_same(
    app, ada, bo, clock, new_site, other_kind
):
    for seconds in (200, 150, 170):
        clock.shift(DAY)
        ada.solve(seconds=seconds)
        bo.solve(seconds=180)
    ada.solve("galaxies")
    ada.solve("the-register", {"size": None, "difficulty": "easy", "code": "ABCDEFGH", "engine": 1})
    deal = {"difficulty": "freecell", "code": "ABCDEF", "engine": 1}
    ada.post_result(deal | {"outcome": "lost", "seconds": 300}, "solitaire")
    bo.post("/leagues/", data={"name": "Elevenses"})
    clock.move_to(daily.now(), tick=False)
    pages(app, ada)  # a first look stores days and settles ratings
    shown, tables = pages(app, ada), contents(app)
    moved = new_site(other_kind)

    success_of(restore(moved, backup_of(app)))

    assert contents(moved) == tables
    assert pages(moved, ada) == shown
    assert {f"/games/{slug}/" for slug in GAMES} < set(shown)
    assert b"Bo" in shown["/games/hashi/boards/"][1]
    downloaded = {result["game"] for result in json.loads(shown["/accounts/data/"][1])["results"]}
    assert downloaded == {"hashi", "galaxies", "the-register", "solitaire"}
    clock.shift(DAY)
    assert Player.sign_in(moved, "Bo").solve()["streak"] == 4


def test_every_table_goes_to_the_other_database_and_back(app, new_site, database_kind, other_kind):
    fill_empty_tables(app)
    there, back = new_site(other_kind), new_site(database_kind)

    success_of(restore(there, backup_of(app)))
    success_of(restore(back, backup_of(there)))

    assert contents(back) == contents(there) == contents(app)
    assert {name for name, rows in contents(back).items() if rows} == set(Base.metadata.tables)


def test_a_deleted_players_id_is_not_given_out_again(app, ada, bo, new_site, other_kind):
    with app.app_context():
        db.session.execute(delete(User).where(User.id == bo.id))
        db.session.commit()
    moved = new_site(other_kind)

    success_of(restore(moved, backup_of(app)))

    assert Player.sign_up(moved, "Cy").id == bo.id + 1


def test_a_backup_is_of_one_moment_while_play_goes_on(app, make_app, ada, new_site):
    ada.solve()
    server = make_app()
    before = contents(app)
    file = io.BytesIO()

    def play_on(table, _rows):
        Player.sign_up(server, table[:24]).solve()

    with app.app_context():
        backup.save(file, play_on)

    copy = new_site("sqlite")
    success_of(restore(copy, file.getvalue()))
    assert contents(copy) == before
    assert count(app, Result) == 1 + len(Base.metadata.tables)


def test_an_older_sites_backup_is_migrated_as_it_is_restored(new_site, database_kind, other_kind):
    old, new = new_site(database_kind, migrating.revisions()[0]), new_site(other_kind)
    fill_empty_tables(old)

    success_of(restore(new, backup_of(old)))

    assert_kept(contents(old), contents(new))
    with new.app_context():
        assert migrating.revision() == migrating.newest_revision()


def test_restoring_over_a_site_needs_asking(app, ada):
    data, before = backup_of(app), contents(app)
    Player.sign_up(app, "Bo")

    assert "--replace" in failure_of(restore(app, data))
    assert count(app, User) == 2
    success_of(restore(app, data, "--replace"))
    assert contents(app) == before


def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(app, ada):
    ada.solve()
    data = backup_of(app)
    text = gzip.decompress(data)
    Player.sign_up(app, "Bo")
    before = contents(app)

    def edited(old, new):
        changed, made = re.subn(old, new, text, count=1)
        assert made
        return gzip.compress(changed)

    cases = [
        (b"", "not a UO backup"),
        (b"SQLite format 3\0", "not a UO backup"),
        (gzip.compress(b'{"format": "other"}\n'), "not a UO backup"),
        (edited(b'"version":1', b'"version":2'), "newer version"),
        (edited(rb'"revision":"\d+"', b'"revision":"9999"'), "newer version"),
        (data[: len(data) // 2], "cut short"),
        (data[:-4], "cut short"),
        (gzip.compress(text[: text.rindex(b"\n", 0, -1) + 1]), "cut short"),
        (data[:-8] + bytes([data[-8] ^ 1]) + data[-7:], "bytes are not those"),
        (data + data, "more after"),
        (edited(b'"table":"users"', b'"table":"people"'), "does not describe"),
        (edited(b'"Ada",', b""), "cannot be read"),
        (edited(b'"Ada"', b"null"), "refused its rows"),
        (edited(rb'\[1,"Ada"', b'[7,"Ada"'), "missing row|refused its rows"),
    ]
    for bad, cause in cases:
        assert re.search(cause, failure_of(restore(app, bad, "--replace")))
    assert contents(app) == before


def test_the_key_stays_out_and_a_site_with_another_is_told(app, guest, new_site):
    guest.get("/healthz")
    made = success_of(run(app, "backup", "-"))
    text = gzip.decompress(made.stdout_bytes).decode()
    fingerprint = json.loads(text.splitlines()[0])["key_fingerprint"]
    same, other = new_site("sqlite"), new_site("sqlite", SECRET_KEY="another-key-entirely")

    assert KEY not in text
    assert f"{fingerprint}) is not in the backup" in made.stderr
    assert "key" not in success_of(restore(same, made.stdout_bytes)).stderr
    assert fingerprint in success_of(restore(other, made.stdout_bytes)).stderr
    assert other.test_client().get("/healthz").status_code == 503


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_the_file_is_private_whole_and_not_written_over_unasked(app, new_site, tmp_path):
    path = tmp_path / "uo.jsonl.gz"
    path.write_text("precious")

    assert "--force" in failure_of(run(app, "backup", path))
    assert "no site" in failure_of(run(new_site("sqlite"), "backup", path, "--force"))
    assert "no folder" in failure_of(run(app, "backup", tmp_path / "nowhere" / "uo.gz"))
    assert path.read_text() == "precious"
    success_of(run(app, "backup", path, "--force"))
    success_of(run(new_site("sqlite"), "restore", path))
    assert path.stat().st_mode & 0o777 == 0o600
    assert list(tmp_path.iterdir()) == [path]
