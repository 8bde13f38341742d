"""`uo chess import`."""

import json

import pytest

from tests.games.chess import samples
from tests.games.chess.samples import SAMPLES, database, import_into
from tests.support.databases import count, rows
from uo.content.chess import importing
from uo.content.chess.lichess import zstd
from uo.engines.chess.bundle import bundled
from uo.models import ImportedChessPuzzle


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(importing, "BATCH_SIZE", 3)


def test_a_compressed_file_is_added_once_and_can_be_played(app, ada):
    file = zstd.compress(database(SAMPLES).encode())
    first, second = (json.loads(import_into(app, file, "--json").stdout) for _ in range(2))
    assert first == {"read": 7, "added": 7, "skipped": 0}
    assert second == {"read": 7, "added": 0, "skipped": 7}

    name = {"size": None, "difficulty": "beginner", "code": "mates", "engine": 1}
    assert ada.post_result(name | {"answer": ["a1a8"], "seconds": 9}, "chess").json["ok"]


def test_known_ids_and_positions_are_skipped_and_bad_rows_reported_by_line(app):
    ours = bundled()["00008"]
    new = samples.CASTLING
    illegal = samples.EN_PASSANT._replace(line="d7d5 a1a8")
    file = [new, new, ours, ours._replace(id="copy1"), illegal, new._replace(id="copy2")]
    result = import_into(app, database(file) + "short,row\n")

    assert result.stdout == "Read 7, added 1, skipped 6 (2 known id, 2 bad, 2 known position).\n"
    assert "Line 6 is skipped: move 2, 'a1a8', is not legal." in result.stderr
    assert "Line 8 is skipped" in result.stderr
    assert [row.id for row in rows(app, ImportedChessPuzzle)] == [new.id]


def test_a_cap_counts_earlier_imports(app):
    for cap, held in (("1", 5), ("1", 5), ("2", 7)):
        assert import_into(app, database(SAMPLES), "--cap", cap).exit_code == 0
        assert count(app, ImportedChessPuzzle) == held


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,age\nAda,36\n", "not Lichess puzzles"),
        ("", "it is empty"),
        (samples.HEADER + "\n1,2,3\n", "no row is a playable puzzle"),
        (zstd.compress(database(SAMPLES).encode())[:-9], "cut short"),
    ],
)
def test_a_foreign_file_is_refused_and_nothing_changes(app, content, cause):
    result = import_into(app, content)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert count(app, ImportedChessPuzzle) == 0
