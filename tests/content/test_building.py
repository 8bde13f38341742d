"""The picture pipeline, on drawings of the tests' own."""

import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.support.tools import lacking
from uo.cli import main
from uo.content.drawings import Drawing
from uo.content.packages import DRAWINGS
from uo.content.shelving import read_stock
from uo.engines.griddles import ENGINE

HOUSE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">
  <path d="M2 9h16v11H2z" fill="#eb8"/><path d="M0 9 10 0l10 9z" fill="#c21"/>
  <path d="M{door} 13h4v7h-4z" fill="#421"/><path d="M14 1h3v6h-3z" fill="#555"/>
</svg>"""
SLAB = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v2H0z"/></svg>'

HUT, BARN, SHED = (
    Drawing(id_, id_.title(), "house", HOUSE.format(door=door))
    for id_, door in (("hut", 6), ("barn", 8), ("shed", 10))
)
BLOB = Drawing("slab", "Slab", "slab", SLAB)


@pytest.fixture
def content_extra():
    try:
        import uo.content.griddles  # noqa: F401
    except ModuleNotFoundError:
        lacking("the `content` extra")


@pytest.fixture
def build(content_extra, tmp_path):
    from uo.content.building import Build
    from uo.content.griddles import BUILDER

    def run(recognised, drawings=(HUT, BLOB, BARN, SHED), into="library", **folders):
        verdicts = tmp_path / "verdicts.toml"
        verdicts.write_text(f'[recognised]\n10 = "{recognised}"')
        builder = replace(BUILDER, verdicts=verdicts)
        Build(builder, tmp_path / into, **folders).shelve(10, drawings)
        return read_stock(tmp_path / into / "10")

    return run


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*.*")}


def test_a_drawing_becomes_a_named_puzzle_in_its_own_colours_but_a_blob_does_not(build):
    [(picture, (puzzle, answer))] = build("hut slab")
    assert (picture, puzzle["name"]) == (("hut", "house", False), "Hut")
    assert ENGINE.solve(puzzle).answer == answer
    assert {"#eebb88", "#cc2211", "#442211"} <= set(puzzle["palette"])


def test_the_same_input_gives_the_same_bytes_with_or_without_drafts(build, tmp_path):
    build("hut barn", into="plain")
    for into in ("drafted", "redrafted"):
        build("hut barn", into=into, drafts=tmp_path / "drafts")
        assert contents(tmp_path / into) == contents(tmp_path / "plain")


def test_a_library_only_appends_and_retires(build):
    barn, shed = build("barn shed")
    redrawn = SHED._replace(svg=HUT.svg)
    stock = build("hut shed", drawings=[HUT, redrawn, BARN])
    assert stock[:2] == [(barn[0]._replace(retired=True), barn[1]), shed]
    assert stock[2][0].id == "hut"


def test_sheets_show_every_candidate_and_ship_none(build, tmp_path):
    assert build("", sheets=tmp_path / "sheets") == []
    sheets = contents(tmp_path / "sheets")
    assert sheets["10-key.txt"].split() == b"0 hut 1 barn 2 shed".split()
    assert sheets["10-1.png"].startswith(b"\x89PNG")


def failure(*args):
    result = CliRunner().invoke(main, ["content", "build", *map(str, args)])
    assert result.exit_code == 1
    [line] = result.stderr.splitlines()
    return line


def test_a_game_or_size_without_pictures_is_refused():
    assert "Hashi has no picture library" in failure("hashi")
    assert "10, 15, 20" in failure("griddles", "--size", 12)


def test_without_the_content_extra_the_cure_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    monkeypatch.delitem(sys.modules, "uo.content.building", raising=False)
    assert "`content` extra" in failure("griddles")


def test_art_that_is_missing_or_altered_is_refused(content_extra, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert f"put {DRAWINGS.tarball} in {tmp_path}" in failure("griddles", "--art", tmp_path)
    (tmp_path / DRAWINGS.tarball).write_bytes(b"cut short")
    assert "as published" in failure("griddles", "--art", tmp_path)
