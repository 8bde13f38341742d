"""The file: gzipped JSON lines. A header, then each table's heading followed by its rows."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import IO, Any

from uo.lib.refusal import Refusal

NAME = "uo-backup"
VERSION = 1
LONGEST_LINE = 16 * 2**20
COMPRESSION_LEVEL = 3


@dataclass(frozen=True)
class Header:
    revision: str
    made_at: str
    key_fingerprint: str
    tables: int


@dataclass(frozen=True)
class Heading:
    table: str
    columns: list[str]
    rows: int
    last_id: int | None
    """The highest id ever given out, which may be that of a row since deleted."""


class Damaged(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The backup is damaged: {cause}.")


class Writer:
    def __init__(self, stream: gzip.GzipFile) -> None:
        self._stream = stream

    def header(self, header: Header) -> None:
        self._line({"format": NAME, "version": VERSION} | asdict(header))

    def heading(self, heading: Heading) -> None:
        self._line(asdict(heading))

    def row(self, values: list[Any]) -> None:
        self._line(values)

    def _line(self, value: object) -> None:
        self._stream.write(json.dumps(value, separators=(",", ":")).encode() + b"\n")


class Reader:
    def __init__(self, stream: gzip.GzipFile) -> None:
        self._stream = stream
        self.line_number = 0

    def header(self) -> Header:
        try:
            fields = json.loads(self._stream.readline(LONGEST_LINE))
        except (gzip.BadGzipFile, ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict) or fields.pop("format", None) != NAME:
            raise Refusal("This is not a UO backup, which is a gzip file written by `uo backup`.")
        if fields.pop("version", None) != VERSION:
            raise Refusal("This backup's format is from a newer version of UO. Upgrade UO first.")
        self.line_number = 1
        return Header(**fields)

    def heading(self) -> Heading:
        return Heading(**self._line())

    def rows(self, heading: Heading) -> Iterator[list[Any]]:
        return (self._line() for _ in range(heading.rows))

    def finish(self) -> None:
        """Read to the end, which is where gzip keeps its checksum."""
        if self._stream.read(1):
            raise Damaged("there is more after its last table")

    def _line(self) -> Any:
        self.line_number += 1
        line = self._stream.readline(LONGEST_LINE)
        if not line:
            raise EOFError
        return json.loads(line)


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Writer]:
    with gzip.GzipFile("", "wb", COMPRESSION_LEVEL, file) as stream:
        yield Writer(stream)


@contextmanager
def reading(file: IO[bytes]) -> Iterator[Reader]:
    """Read a backup, and turn whatever goes wrong in doing so into a refusal."""
    with gzip.GzipFile(fileobj=file, mode="rb") as stream:
        reader = Reader(stream)
        try:
            yield reader
        except EOFError as error:
            raise Damaged("it is cut short") from error
        except (gzip.BadGzipFile, zlib.error) as error:
            raise Damaged("its bytes are not those that were written") from error
        except (ValueError, TypeError, OverflowError, RecursionError) as error:
            raise Damaged(f"line {reader.line_number} cannot be read") from error
