import gzip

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
