"""A chess puzzle: a FEN, and then its line in UCI or in algebraic notation."""

import re
from itertools import product

from uo.engines.interface import Puzzle
from uo.formats.brought import one_at_a_time, quoted
from uo.formats.chess_moves import CASTLES, EMPTY, SQUARES, Move, Position
from uo.lib.refusal import Refusal

FEN = re.compile(
    r"(?<!\w)(?P<pieces>(?:\w{1,9}/){5,9}\w{1,9})\s+(?P<mover>[wb])\b"
    r"(?:\s+(?P<castling>-|[KQkq]{1,4})\s+(?P<en_passant>-|[a-h][36])(?!\w))?"
    r"(?:\s+(?P<clock>[0-9]{1,4})\s+(?P<number>[0-9]{1,4})(?![\w.]))?"
)
MOST_MOVES = 100
_LONGEST_LINE = 10_000

# PGN's tags, comments, move numbers, marks and result.
_NOT_MOVES = re.compile(
    r'\[[^\[\]]*\]|\{[^{}]*\}|1-0|0-1|1/2-1/2|(?<!\w)[0-9]+\.+|\$[0-9]+|["\],;|*+#!?…]'
)
_SIDELINE = re.compile(r"\([^()]*\)")
_WRITTEN_MOVE = re.compile(
    r"(?P<kind>[KQRBN])?(?P<file>[a-h])?(?P<rank>[1-8])?[-x]?(?P<end>[a-h][1-8])"
    r"=?(?P<promotion>[QRBNqrbn])?"
)
_CASTLING_STEPS = {"O-O": 2, "O-O-O": -2}


def read_text(text: str) -> Puzzle:
    """The line ends with the player's move, so its length tells who plays first."""
    found = FEN.search(text)
    if not found:
        raise Refusal("This chess puzzle's FEN cannot be read.")
    before, rest = text[: found.start()], text[found.end() :]
    if FEN.search(rest):
        raise one_at_a_time()
    if before.endswith(",") and rest.startswith(","):  # a row of Lichess's database
        rest = rest.split(",")[1]
    position, written = _set_up(found), _moves_in(rest)
    counters = f"{found['clock'] or 0} {found['number'] or 1}"
    if len(written) % 2:
        position, lead_in = _step_back(position)
        return _play(position, counters, [lead_in.uci, *written], first=0)
    return _play(position, counters, written, first=1)


def write_text(puzzle: Puzzle) -> str:
    return " ".join([puzzle["fen"], *puzzle["line"]])


def _set_up(fen: re.Match[str]) -> Position:
    ranks = re.sub("[1-8]", lambda gap: EMPTY * int(gap[0]), fen["pieces"])
    if not re.fullmatch(r"([.pnbrqkPNBRQK]{8}/){8}", ranks + "/"):
        raise Refusal("This FEN cannot be read: it should have eight ranks of eight squares.")
    pieces = ranks.replace("/", "")
    rights = "".join(
        right
        for right, (king, rook) in CASTLES.items()
        if right in (fen["castling"] or "")
        and pieces[king] + pieces[rook] == ("KR" if right.isupper() else "kr")
    )
    position = Position(pieces, fen["mover"] == "w", rights)
    if fault := _fault_in(position):
        raise Refusal(f"This chess position is impossible: {fault}.")
    if fen["en_passant"] not in SQUARES:
        return position
    skipped = SQUARES.index(fen["en_passant"])
    file = "".join(pieces[skipped + step * position.forward] for step in (1, 0, -1))
    is_behind_pawn = file == EMPTY * 2 + position.own("p").swapcase()
    if not is_behind_pawn or (skipped < len(SQUARES) // 2) != position.white_to_move:
        raise Refusal(f"This chess position is impossible: no pawn passed {SQUARES[skipped]}.")
    return position._replace(en_passant=skipped)


def _fault_in(position: Position) -> str | None:
    pieces = position.pieces
    if not pieces.count("K") == pieces.count("k") == 1:
        return "each side needs one king"
    if max(sum(map(str.isupper, pieces)), sum(map(str.islower, pieces))) > 16:
        return "a side has more than 16 pieces"
    if "p" in (pieces[:8] + pieces[-8:]).lower():
        return "a pawn is on the first or last rank"
    return "the side that has just moved is in check" if position.passed().is_check() else None


def _moves_in(text: str) -> list[str]:
    if len(text) > _LONGEST_LINE:
        raise Refusal(f"This chess line is over the limit of {_LONGEST_LINE:,} characters.")
    text, sidelines = _NOT_MOVES.sub(" ", text), 1
    while sidelines:
        text, sidelines = _SIDELINE.subn(" ", text)
    written = text.split()
    if not written:
        raise Refusal("This FEN has no line. Put the moves after it, such as e2e4 or Qxf7#.")
    if len(written) > MOST_MOVES:
        raise Refusal(f"This chess line has {len(written)} moves, and the limit is {MOST_MOVES}.")
    return written


def _step_back(position: Position) -> tuple[Position, Move]:
    """Find a quiet move that leads here, since a puzzle opens with one of the opponent's."""
    earlier = position.passed()
    ends = filter(earlier.owns, range(len(SQUARES)))
    starts = [square for square, piece in enumerate(position.pieces) if piece == EMPTY]
    for end, start in product(ends, starts):
        pieces = list(position.pieces)
        pieces[start], pieces[end] = pieces[end], EMPTY
        before, move = earlier._replace(pieces="".join(pieces)), Move(start, end)
        if (
            before.after(move) == position
            and not _fault_in(before)
            and move in before.moves_from(start)
        ):
            return before, move
    raise Refusal(
        "A chess puzzle opens with the opponent's move, and no quiet one leads to this position. "
        "Give the FEN from one move earlier, and begin the line with that move."
    )


def _play(position: Position, counters: str, written: list[str], first: int) -> Puzzle:
    """`first` is the number by which a refusal would call the first move."""
    fen = f"{_fen_of(position)} {counters}"
    line, mates = [], []
    for ply, text in enumerate(written):
        legal = list(position.legal_moves())
        meant = [move for move in legal if _is_written_as(position, move, text)]
        if len(meant) != 1:
            fault = "could be more than one move" if meant else "is not legal"
            raise Refusal(f"Move {ply + first} of this chess line, {quoted(text)}, {fault}.")
        if ply % 2:
            others = (move for move in legal if move not in meant)
            mates.append(sorted(move.uci for move in others if position.after(move).is_mate()))
        line.append(meant[0].uci)
        position = position.after(meant[0])
    about: Puzzle = {"rating": None, "themes": []}
    return {"game": "chess", "id": "", "fen": fen, "line": line, "mates": mates, **about}


def _is_written_as(position: Position, move: Move, text: str) -> bool:
    kind, start = position.pieces[move.start].upper(), SQUARES[move.start]
    if kind == "K" and (step := move.end - move.start) in _CASTLING_STEPS.values():
        onto_rook = start + ("h" if step > 0 else "a") + start[1]
        return text in (move.uci, onto_rook) or _CASTLING_STEPS.get(text.replace("0", "O")) == step
    found = _WRITTEN_MOVE.fullmatch(text)
    if not found:
        return False
    names_start = found["file"] and found["rank"]
    return (
        found["end"] == SQUARES[move.end]
        and (found["kind"] or (kind if names_start else "P")) == kind
        and found["file"] in (None, start[0])
        and found["rank"] in (None, start[1])
        and (found["promotion"] or "").lower() == move.promotion
    )


def _fen_of(position: Position) -> str:
    ranks = "/".join(position.pieces[start : start + 8] for start in range(0, len(SQUARES), 8))
    fields = (
        re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks),
        "w" if position.white_to_move else "b",
        position.castling or "-",
        "-" if position.en_passant is None else SQUARES[position.en_passant],
    )
    return " ".join(fields)
