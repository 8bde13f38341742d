"""Bodies that are sent many times, and so are compressed once."""

import gzip
from typing import NamedTuple

from flask import Response, request


class Gzipped(NamedTuple):
    plain: bytes
    packed: bytes

    @classmethod
    def of(cls, plain: bytes) -> "Gzipped":
        return cls(plain, gzip.compress(plain))

    def response(self, mimetype: str) -> Response:
        """Flask-Compress adds `Vary`, and leaves alone a body that is already encoded."""
        if request.accept_encodings["gzip"]:
            return Response(self.packed, mimetype=mimetype, headers={"Content-Encoding": "gzip"})
        return Response(self.plain, mimetype=mimetype)
