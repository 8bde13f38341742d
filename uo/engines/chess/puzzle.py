"""One Lichess puzzle, in the compact form that the bundle and the database share."""

from typing import NamedTuple

from uo.engines.chess.bands import band_of
from uo.engines.interface import Made

LONGEST_ID = 12
ID_PATTERN = f"[A-Za-z0-9]{{1,{LONGEST_ID}}}"


class ChessPuzzle(NamedTuple):
    id: str
    fen: str
    """The position before the opponent's move that sets the puzzle."""

    line: str
    """Both sides' moves in UCI with spaces between, from that move to the player's last."""

    rating: int
    themes: str
    mates: str = ""
    """Checkmates that the line leaves unplayed, each after the player's turn: `1:d1d8 1:f7f8q`."""

    @property
    def band(self) -> str:
        return band_of(self.rating)

    @property
    def turns(self) -> int:
        """How many moves the player makes."""
        return len(self.line.split()) // 2

    @property
    def suits_a_daily(self) -> bool:
        return self.turns > 1

    def made(self) -> Made:
        line = self.line.split()
        mates: list[list[str]] = [[] for _ in range(self.turns)]
        for entry in self.mates.split():
            turn, move = entry.split(":")
            mates[int(turn)].append(move)
        puzzle = {
            "game": "chess",
            "id": self.id,
            "fen": self.fen,
            "line": line,
            "mates": mates,
            "rating": self.rating,
            "themes": self.themes.split(),
        }
        return Made(puzzle, line[1::2])
