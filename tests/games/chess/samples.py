"""Small positions composed for the tests, each around one rule of chess."""

from pathlib import Path
from tempfile import TemporaryDirectory

from uo.engines.chess.puzzle import ChessPuzzle

HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"

TWO_MATES = ChessPuzzle(
    "mates", "7k/1p4pp/8/8/8/8/8/R2R2K1 b - - 0 30", "b7b6 d1d8", 600, "mateIn1"
)
EARLY_MATE = ChessPuzzle(
    "early", "7k/1p4pp/8/8/8/8/8/3R2K1 b - - 0 30", "b7b6 g1g2 b6b5 d1d8", 1000, "mateIn2"
)
CASTLING = ChessPuzzle(
    "castl", "5k2/p7/8/8/8/8/6r1/R3K2R b KQ - 0 20", "g2g6 e1c1 a7a6 h1f1", 1400, "castling"
)
ROOK_ON_E1 = ChessPuzzle("rook1", "7k/p7/8/8/8/8/K7/4R3 b - - 0 40", "a7a6 e1g1", 1500, "endgame")
EN_PASSANT = ChessPuzzle(
    "passa", "7k/3p4/8/4P3/8/8/8/K7 b - - 0 50", "d7d5 e5d6 h8g8 d6d7", 1900, "enPassant"
)
UNDERPROMOTION = ChessPuzzle(
    "under", "8/3qP1k1/p7/8/8/8/7P/K7 b - - 0 60", "g7g6 e7e8n a6a5 h2h4", 2300, "underPromotion"
)
PROMOTION_MATE = ChessPuzzle(
    "promo", "7k/p3P1pp/8/8/8/8/8/K7 b - - 0 45", "a7a6 e7e8q", 700, "promotion"
)

SAMPLES = [TWO_MATES, EARLY_MATE, CASTLING, ROOK_ON_E1, EN_PASSANT, UNDERPROMOTION, PROMOTION_MATE]


def row(chess_puzzle):
    """Write a puzzle as Lichess's database does."""
    code, fen, line, rating, themes, _ = chess_puzzle
    return f"{code},{fen},{line},{rating},75,90,100,{themes},,"


def database(chess_puzzles):
    return "\n".join([HEADER, *map(row, chess_puzzles), ""])


def import_into(app, content, *options):
    """Run `uo chess import` on text or bytes."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "puzzles")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return app.test_cli_runner().invoke(args=["chess", "import", str(path), *options])
