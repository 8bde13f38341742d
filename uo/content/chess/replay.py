"""Playing a puzzle through with python-chess, so that the site never has to.

python-chess is under the GPL: only commands import this module, and only when they run.
"""

from collections.abc import Iterator
from typing import NamedTuple

import chess
from chess.polyglot import zobrist_hash

from uo.content.chess.lichess import BadPuzzle
from uo.engines.chess.puzzle import ChessPuzzle

MOST_MOVES = 100


class Vetted(NamedTuple):
    chess_puzzle: ChessPuzzle
    position: int
    """See `position_of`."""


def vet(chess_puzzle: ChessPuzzle) -> Vetted:
    """Check every move, respell it as the board does, and find the other mates."""
    written = chess_puzzle.line.split()
    if len(written) % 2 or not 0 < len(written) <= MOST_MOVES:
        raise BadPuzzle(
            f"a line has an even number of moves up to {MOST_MOVES}, and this has {len(written)}"
        )
    board = _set_up(chess_puzzle.fen)
    fen = board.fen()
    line: list[str] = []
    mates: list[str] = []
    for turn, (theirs, ours) in enumerate(zip(written[::2], written[1::2], strict=True)):
        line.append(_play(board, theirs))
        if turn == 0:
            position = _signed_hash(board)
        found = sorted(move.uci() for move in checkmates(board))
        line.append(_play(board, ours))
        mates.extend(f"{turn}:{mate}" for mate in found if mate != line[-1])
    return Vetted(
        chess_puzzle._replace(fen=fen, line=" ".join(line), mates=" ".join(mates)), position
    )


def position_of(chess_puzzle: ChessPuzzle) -> int:
    """Hash the position that the player first faces, however it was reached."""
    board = chess.Board(chess_puzzle.fen)
    board.push_uci(chess_puzzle.line.partition(" ")[0])
    return _signed_hash(board)


def checkmates(board: chess.Board) -> Iterator[chess.Move]:
    for move in list(_possible_checks(board)):
        board.push(move)
        mated = board.is_checkmate()
        board.pop()
        if mated:
            yield move


def _possible_checks(board: chess.Board) -> Iterator[chess.Move]:
    """Yield a few legal moves that include every check: trying them all is far slower."""
    ours = board.occupied_co[board.turn]
    king = chess.msb(board.kings & ~ours)
    straight, diagonal = _lines_from(king, board.occupied)
    in_sight = ours & (straight | diagonal)
    straight_beyond, diagonal_beyond = _lines_from(king, board.occupied & ~in_sight)
    hidden_attackers = ours & (
        straight_beyond & (board.rooks | board.queens)
        | diagonal_beyond & (board.bishops | board.queens)
    )
    screens = 0
    for attacker in chess.scan_forward(hidden_attackers):
        screens |= in_sight & chess.between(king, attacker)
    yield from board.generate_legal_moves(screens) if screens else ()

    en_passant = 0 if board.ep_square is None else chess.BB_SQUARES[board.ep_square]
    beside_king = chess.BB_PAWN_ATTACKS[not board.turn][king]
    for pieces, squares in (
        (board.queens, straight | diagonal),
        (board.rooks, straight),
        (board.bishops, diagonal),
        (board.knights, chess.BB_KNIGHT_ATTACKS[king]),
        (board.pawns, beside_king | chess.BB_BACKRANKS | en_passant),
        (board.kings, board.castling_rights & ours),
    ):
        if squares and (movers := pieces & ours & ~screens):
            yield from board.generate_legal_moves(movers, squares)


def _lines_from(square: chess.Square, occupied: int) -> tuple[int, int]:
    """Return the squares that a rook there would attack, and those that a bishop would."""
    rank = chess.BB_RANK_ATTACKS[square][occupied & chess.BB_RANK_MASKS[square]]
    file = chess.BB_FILE_ATTACKS[square][occupied & chess.BB_FILE_MASKS[square]]
    return rank | file, chess.BB_DIAG_ATTACKS[square][occupied & chess.BB_DIAG_MASKS[square]]


def _set_up(fen: str) -> chess.Board:
    try:
        board = chess.Board(fen)
    except ValueError as error:
        raise BadPuzzle(f"the FEN {fen[:100]!r} cannot be read") from error
    if faults := board.status():
        causes = (faults.name or "").lower().replace("_", " ").replace("|", ", ")
        raise BadPuzzle(f"the position is impossible: {causes}")
    return board


def _play(board: chess.Board, written: str) -> str:
    """Make a move, and return it in UCI with castling as the king's two steps."""
    try:
        move = board.parse_uci(written)
    except ValueError:
        move = chess.Move.null()
    if not move:
        raise BadPuzzle(f"move {len(board.move_stack) + 1}, {written[:10]!r}, is not legal")
    board.push(move)
    return board.peek().uci()


def _signed_hash(board: chess.Board) -> int:
    return zobrist_hash(board) - 2**63
