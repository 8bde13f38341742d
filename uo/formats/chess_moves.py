"""How chess pieces move, for checking a line that is brought to the site.

python-chess knows this too, but it is under the GPL, so the site never imports it.
Squares are numbered as a FEN lists them, from a8 to h1.
"""

from collections.abc import Iterator
from typing import NamedTuple

SQUARES = [file + rank for rank in "87654321" for file in "abcdefgh"]
EMPTY = "."

_STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_JUMPS = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))
_STEPS = {
    "r": _STRAIGHT,
    "b": _DIAGONAL,
    "q": _STRAIGHT + _DIAGONAL,
    "k": _STRAIGHT + _DIAGONAL,
    "n": _JUMPS,
}

CASTLES = {"K": (60, 63), "Q": (60, 56), "k": (4, 7), "q": (4, 0)}
"""Where the king and the rook stand, for each right to castle."""


class Move(NamedTuple):
    start: int
    end: int
    promotion: str = ""

    @property
    def uci(self) -> str:
        return SQUARES[self.start] + SQUARES[self.end] + self.promotion


class Position(NamedTuple):
    pieces: str
    """A letter for each square. White's are capitals."""

    white_to_move: bool
    castling: str
    en_passant: int | None = None

    @property
    def forward(self) -> int:
        """What a step of the mover's pawns adds to a square."""
        return -8 if self.white_to_move else 8

    def owns(self, square: int) -> bool:
        return self.pieces[square] != EMPTY and self.pieces[square].isupper() == self.white_to_move

    def own(self, kind: str) -> str:
        return kind.upper() if self.white_to_move else kind

    def passed(self) -> "Position":
        return self._replace(white_to_move=not self.white_to_move, en_passant=None)

    def is_check(self) -> bool:
        return self._is_attacked(self.pieces.index(self.own("k")))

    def is_mate(self) -> bool:
        return self.is_check() and not any(self.legal_moves())

    def legal_moves(self) -> Iterator[Move]:
        return (move for square in range(64) for move in self.moves_from(square))

    def moves_from(self, start: int) -> Iterator[Move]:
        if not self.owns(start):
            return
        kind = self.pieces[start].lower()
        for end in self._pawn_ends(start) if kind == "p" else self._piece_ends(start, kind):
            promotes = kind == "p" and end // 8 in (0, 7)
            for promotion in "qrbn" if promotes else [""]:
                move = Move(start, end, promotion)
                if not self.after(move).passed().is_check():
                    yield move

    def after(self, move: Move) -> "Position":
        start, end, promotion = move
        pieces = list(self.pieces)
        kind = pieces[start].lower()
        pieces[start], pieces[end] = EMPTY, self.own(promotion or kind)
        if kind == "p" and end == self.en_passant:
            pieces[end - self.forward] = EMPTY
        if kind == "k" and abs(end - start) == 2:
            corner = start + 3 if end > start else start - 4
            pieces[corner], pieces[(start + end) // 2] = EMPTY, self.own("r")
        rights = "".join(right for right in self.castling if not {start, end} & {*CASTLES[right]})
        skipped = start + self.forward if kind == "p" and abs(end - start) == 16 else None
        return Position("".join(pieces), not self.white_to_move, rights, skipped)

    def _reach(self, start: int, kind: str) -> Iterator[int]:
        """Yield the squares that one of the mover's pieces would attack from `start`."""
        ahead = self.forward // 8
        for across, down in ((-1, ahead), (1, ahead)) if kind == "p" else _STEPS[kind]:
            x, y = start % 8 + across, start // 8 + down
            while 0 <= x < 8 and 0 <= y < 8:
                yield y * 8 + x
                if kind in "pkn" or self.pieces[y * 8 + x] != EMPTY:
                    break
                x, y = x + across, y + down

    def _is_attacked(self, square: int) -> bool:
        return any(
            self.pieces[other] == self.own(kind).swapcase()
            for kind in "pnbrqk"
            for other in self._reach(square, kind)
        )

    def _pawn_ends(self, start: int) -> Iterator[int]:
        for end in self._reach(start, "p"):
            if end == self.en_passant or (self.pieces[end] != EMPTY and not self.owns(end)):
                yield end
        if self.pieces[step := start + self.forward] == EMPTY:
            yield step
            is_at_home = start // 8 == (6 if self.white_to_move else 1)
            if is_at_home and self.pieces[step + self.forward] == EMPTY:
                yield step + self.forward

    def _piece_ends(self, start: int, kind: str) -> Iterator[int]:
        yield from (end for end in self._reach(start, kind) if not self.owns(end))
        for king, rook in map(CASTLES.__getitem__, self.castling):
            way = 1 if rook > king else -1
            if (
                king == start
                and all(self.pieces[square] == EMPTY for square in range(king + way, rook, way))
                and not any(map(self._is_attacked, (king, king + way)))
            ):
                yield king + 2 * way
