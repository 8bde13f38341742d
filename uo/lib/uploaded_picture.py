"""Reading a picture that somebody uploaded. It imports Pillow, so import it only to use it."""

import io
from typing import IO

from PIL import Image, ImageOps, UnidentifiedImageError

from uo.lib.refusal import Refusal, TooLarge

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF")

MOST_PIXELS = 25_000_000
MOST_JPEG_PIXELS = 65_000_000
"""A phone's photo may have more, since a JPEG can be decoded at an eighth of its width."""

_KINDS = "a PNG, JPEG, WebP, GIF or AVIF"


def read(file: IO[bytes], longest_side: int, most_bytes: int) -> Image.Image:
    """Return the pixels alone, as RGBA, the right way up and shrunk to fit `longest_side`.

    An animation gives its first frame. What cannot be read raises a `Refusal` that says why.
    """
    data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise TooLarge(f"That file is too large. It may be {most_bytes // 2**20} MB at most.")
    try:
        picture = _decoded(data, longest_side)
    except UnidentifiedImageError:
        raise Refusal(_why_unknown(data)) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels(MOST_PIXELS) from None
    except Refusal:
        raise
    except Exception as error:  # each of Pillow's decoders fails in ways of its own
        raise Refusal("That picture is damaged or cut short. Save it again, and retry.") from error
    return Image.frombytes("RGBA", picture.size, picture.tobytes())


def _decoded(data: bytes, longest_side: int) -> Image.Image:
    box = (longest_side, longest_side)
    with Image.open(io.BytesIO(data), formats=FORMATS) as opened:
        most = MOST_JPEG_PIXELS if opened.format in ("JPEG", "MPO") else MOST_PIXELS
        if opened.width * opened.height > most:
            raise _too_many_pixels(most)
        opened.draft(None, box)
        ImageOps.exif_transpose(opened, in_place=True)
        # Converting would clip 16-bit greys, where they need scaling.
        eight_bit = opened.point(lambda grey: grey / 257) if opened.mode == "I;16" else opened
        picture = eight_bit.convert("RGBA")
    picture.thumbnail(box, Image.Resampling.LANCZOS)
    return picture


def _too_many_pixels(most: int) -> TooLarge:
    return TooLarge(f"That picture has too many pixels. Shrink it to {most // 10**6} megapixels.")


def _why_unknown(data: bytes) -> str:
    if not data:
        return "That file is empty."
    if b"<svg" in data[:4096]:
        return "That is an SVG, which can hold scripts. Save it as a PNG, and upload that."
    return f"That file is not {_KINDS} picture, or its beginning is damaged."
