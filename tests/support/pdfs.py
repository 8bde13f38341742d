"""Reading a PDF back with Poppler."""

import shutil
import subprocess

from tests.support.tools import lacking


def poppler(tool, pdf, *arguments):
    path = shutil.which(tool) or lacking(f"{tool}: install poppler-utils")
    return subprocess.run(
        [path, "-", *arguments], input=pdf, capture_output=True, check=True
    ).stdout


def texts_of(pdf):
    pages = poppler("pdftotext", pdf, "-", "-raw").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def assert_black_on_white(pdf):
    for page in poppler("pdftoppm", pdf, "-r", "30").split(b"P6\n")[1:]:
        pixels = page.split(b"\n", 2)[2]
        red, green, blue = (pixels[channel::3] for channel in range(3))
        assert max(max(pixel) - min(pixel) for pixel in zip(red, green, blue, strict=True)) < 8
        assert 200 < sum(green) / len(green) < 254
