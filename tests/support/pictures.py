"""Pictures to upload."""

import io
import random

from PIL import Image, ImageDraw


def file_of(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def ring(colour="black"):
    """A logo on a transparent ground, with a hole in the middle."""
    picture = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(picture).ellipse((20, 20, 280, 280), outline=colour, width=50)
    return file_of(picture)


def photo():
    """A phone's 12 megapixels, over 1 MB, stored on their side. Upright, the top is red."""
    picture = Image.new("RGB", (4000, 3000), "red")
    picture.paste(
        Image.frombytes("L", (1000, 3000), random.Random(1).randbytes(3_000_000)), (3000, 0)
    )
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A secret camera"
    return file_of(picture, "JPEG", exif=exif, quality=85)
