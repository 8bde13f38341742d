"""What `uo export-static` writes, and where it refuses to."""

import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
import time_machine
from click.testing import CliRunner

from tests.support.commands import failure_of, success_of
from uo.cli import main
from uo.export import folder
from uo.web.security import PAGE_POLICY


def export_to(path):
    return CliRunner().invoke(
        main, ["export-static", str(path)], env={"UO_DATA_DIR": f"{path}-data"}
    )


def files_in(path):
    files = (each for each in path.rglob("*") if each.is_file())
    return {each.relative_to(path).as_posix(): each.read_bytes() for each in files}


def pages_in(path):
    return {page.relative_to(path).as_posix(): page.read_text() for page in path.rglob("*.html")}


def write(path, files):
    folder.replace(path, folder.exported_files(path), files)


def test_an_export_is_the_same_whatever_the_day_the_key_and_the_zone(exported, tmp_path):
    with time_machine.travel("2031-05-04T12:00Z"):
        success_of(export_to(tmp_path))
    ours, theirs = files_in(tmp_path), files_in(exported)
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_it_makes_no_database_and_no_data_folder(exported):
    assert [each.name for each in exported.parents[2].iterdir()] == ["www"]


def test_every_address_on_every_page_leads_to_a_file_of_the_export(exported):
    for name, page in pages_in(exported).items():
        addresses = re.findall(r'\s(?:href|src|action|data-root)="([^"]*)"', page)
        assert addresses
        for address in map(unescape, addresses):
            url = urlsplit(urljoin(f"http://host/mount/{name}", address))
            if url.netloc == "host":
                assert url.path.startswith("/mount/"), (name, address)
                path = exported / url.path.removeprefix("/mount/")
                assert (path / "index.html" if path.is_dir() else path).is_file(), (name, address)


def test_every_page_has_the_policy_and_says_what_it_cannot_do(exported):
    for name, page in pages_in(exported).items():
        assert f'"Content-Security-Policy" content="{PAGE_POLICY}"' in unescape(page), name
        assert "peek ahead. There are no leaderboards" in page, name


def test_exporting_again_leaves_nothing_stale(tmp_path):
    write(tmp_path, {"index.html": b"old", "kept.js": b"same", "gone/deep/old.js": b""})
    kept_at = (tmp_path / "kept.js").stat().st_mtime_ns
    files = {"index.html": b"new", "kept.js": b"same"}

    write(tmp_path, files)

    assert {each.name for each in tmp_path.iterdir()} == {folder.MANIFEST, *files}
    assert files.items() <= files_in(tmp_path).items()
    assert (tmp_path / "kept.js").stat().st_mtime_ns == kept_at


def test_an_export_that_was_cut_short_can_be_run_again(tmp_path):
    with pytest.raises(FileExistsError):
        write(tmp_path, {"first": b"", "first/cannot-be-written": b""})
    write(tmp_path, {"index.html": b""})
    assert set(files_in(tmp_path)) == {folder.MANIFEST, "index.html"}


@pytest.mark.parametrize("has_export", [False, True])
@pytest.mark.parametrize("name", ["index.html", ".hidden", "static/mine.css"])
def test_a_folder_with_other_files_is_refused_and_left_alone(tmp_path, name, has_export):
    if has_export:
        write(tmp_path, {"static/old.js": b"old"})
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = files_in(tmp_path)

    assert f"holds '{name}', which no export wrote" in failure_of(export_to(tmp_path))
    assert files_in(tmp_path) == before


def test_a_link_is_not_written_through(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    write(tmp_path / "site", {})
    (tmp_path / "site" / "static").symlink_to(tmp_path / "elsewhere")
    assert "holds 'static'" in failure_of(export_to(tmp_path / "site"))


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "is not a folder" in failure_of(export_to(tmp_path / "notes"))
