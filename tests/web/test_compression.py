import gzip
import mimetypes
from pathlib import Path

import pytest

from uo.web import assets


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.mark.parametrize("path", ["/dailies/", f"/static/{assets.version()}/css/base.css"])
def test_a_body_is_compressed_once_and_only_for_those_who_ask(guest, monkeypatch, path):
    plain = guest.get(path)
    monkeypatch.delattr(gzip, "compress")
    packed = guest.get(path, headers={"Accept-Encoding": "gzip, br, zstd"})

    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert gzip.decompress(packed.data) == plain.data
    assert "Accept-Encoding" in plain.vary
    assert "Accept-Encoding" in packed.vary


def test_a_files_type_does_not_depend_on_the_machine(guest, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: (None, None))
    one_of_each = {Path(name).suffix: name for name in assets.names()}
    replies = {
        suffix: guest.get(f"/static/{assets.version()}/{name}", headers={"Accept-Encoding": "gzip"})
        for suffix, name in one_of_each.items()
    }

    assert (replies[".js"].mimetype, replies[".js"].content_encoding) == ("text/javascript", "gzip")
    assert replies[".woff2"].mimetype == "font/woff2"
    as_text = {suffix for suffix, reply in replies.items() if reply.mimetype == "text/plain"}
    assert as_text <= {"", ".toml", ".ts", ".txt"}
