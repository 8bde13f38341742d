import io
import random
import struct
import zlib

import pytest
from PIL import Image

from tests.support.pictures import file_of, opened, photo, ring
from uo.branding import logo
from uo.lib import uploaded_picture
from uo.lib.refusal import Refusal


def read(data):
    return uploaded_picture.read(io.BytesIO(data), 200, 5 * 2**20)


def png_that_claims(side):
    data = file_of(Image.new("1", (1, 1)))
    header = data[12:16] + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_a_photo_is_turned_upright_shrunk_and_stripped():
    picture = read(photo())
    assert (picture.size, picture.info, dict(picture.getexif())) == ((150, 200), {}, {})
    assert picture.getpixel((75, 5)) == pytest.approx((255, 0, 0, 255), abs=3)
    assert picture.getpixel((75, 195))[1] > 100


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF", "AVIF"])
def test_transparency_is_kept(kind):
    picture = read(file_of(opened(ring()), kind))
    assert (picture.getpixel((100, 100))[3], picture.getpixel((100, 30))[3]) == (0, 255)


@pytest.mark.parametrize(
    ("mode", "grey", "kind"),
    [("I;16", 128 * 257, "PNG"), ("LA", (128, 255), "PNG"), ("CMYK", (0, 0, 0, 127), "JPEG")],
)
def test_an_unusual_mode_keeps_its_colours(mode, grey, kind):
    picture = read(file_of(Image.new(mode, (8, 8), grey), kind))
    assert picture.getpixel((4, 4)) == pytest.approx((128, 128, 128, 255), abs=2)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"Dear all,", "not a PNG, JPEG"),
        (lambda: file_of(Image.new("L", (9, 9)), "TIFF"), "not a PNG, JPEG"),
        (lambda: b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "an SVG"),
        (lambda: ring()[:600], "cut short"),
        (lambda: ring() + bytes(5 * 2**20), "5 MB at most"),
        (lambda: png_that_claims(6000), "25 megapixels"),
        (lambda: png_that_claims(10_000), "25 megapixels"),
        (lambda: png_that_claims(100_000), "25 megapixels"),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        read(make())


@pytest.mark.parametrize("kind", uploaded_picture.FORMATS)
def test_half_a_picture_is_refused(kind):
    whole = file_of(Image.frombytes("L", (64, 64), random.Random(1).randbytes(64 * 64)), kind)
    with pytest.raises(Refusal, match="damaged"):
        read(whole[: len(whole) // 2])


@pytest.mark.parametrize(
    ("colour", "tone"), [("black", "dark"), ("white", "light"), ("orange", "mixed")]
)
def test_a_logo_knows_which_theme_would_lose_it(colour, tone):
    made = logo.from_upload(io.BytesIO(ring(colour)))
    icon = opened(made.files["icon-512.png"])
    assert (made.tone, made.shape, icon.size) == (tone, (30, 30), (512, 512))
    assert (icon.getpixel((0, 0))[0] < 128) == (tone == "light")


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (1, 3000)])
def test_a_logo_may_be_any_shape(size):
    made = logo.from_upload(io.BytesIO(file_of(Image.new("RGB", size, "teal"))))
    assert min(made.shape) >= 1
    assert opened(made.files["favicon.png"]).size == (64, 64)
