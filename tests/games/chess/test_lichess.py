"""Reading Lichess's files, however they were saved."""

import io

import pytest

from tests.games.chess.samples import HEADER, SAMPLES, TWO_MATES, database, row
from tests.support.paths import BORROWED
from uo.content.chess.lichess import LONGEST_LINE, BadPuzzle, UnreadableFile, read_rows, zstd

CLEAN = database(SAMPLES)
LINES = CLEAN.splitlines()
SKIPPABLE_FRAME = b"\x50\x2a\x4d\x18\x04\x00\x00\x00size"


def rows_of(content):
    data = content if isinstance(content, bytes) else content.encode()
    return read_rows(io.BufferedReader(io.BytesIO(data)))


def chess_puzzles_of(content):
    return [row.chess_puzzle() for row in rows_of(content)]


def each_line(change):
    return "\n".join(change(line) for line in LINES)


SAVED_AGAIN = {
    "clean": CLEAN,
    "no header": "\n".join(LINES[1:]),
    "byte-order mark": "\ufeff" + CLEAN,
    "byte-order mark and no header": "\ufeff" + "\n".join(LINES[1:]),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces after commas": CLEAN.replace(",", ", "),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "header in capitals": CLEAN.replace(HEADER, HEADER.upper()),
    "header in words": CLEAN.replace("PuzzleId", "puzzle id"),
    "empty rows": "\n,,,\n" + CLEAN.replace("\n", "\n\n,,,,,,,,,\n"),
    "a title": "sep=,\nMy puzzles, 2026\n" + CLEAN,
    "all quoted": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
    "line breaks in a cell": CLEAN.replace(",,\n", ',,"a ""fine""\r\n\none\n"\n'),
    "a line break in the themes": CLEAN.replace(",mateIn1,", ',"mateIn1\n",'),
    "line breaks before the position": each_line(lambda line: '"my\nnotes",' + line),
    "a line break in the header": CLEAN.replace("PuzzleId", '"Puzzle\nId"'),
    "stray quotes in two rows": CLEAN.replace(",,\n", ',,"a\n', 1).replace(",,\n", ',,b"\n', 1),
    "columns reversed": each_line(lambda line: ",".join(reversed(line.split(",")))),
    "an index column": each_line(lambda line: ("," if line == HEADER else "7,") + line),
    "joined files": database(SAMPLES[:2]) + "\ufeff" + database(SAMPLES[2:]),
    "Latin-1 in another column": CLEAN.replace(",,\n", ",,Grünfeld\n").encode("latin-1"),
    "compressed": zstd.compress(CLEAN.encode()),
    "compressed in frames": b"".join(
        SKIPPABLE_FRAME + zstd.compress(part.encode()) for part in (CLEAN[:150], CLEAN[150:])
    ),
}


@pytest.mark.parametrize("form", SAVED_AGAIN)
def test_a_file_saved_again_reads_like_a_clean_one(form):
    assert chess_puzzles_of(SAVED_AGAIN[form]) == SAMPLES


@pytest.mark.parametrize("cell", ["1807", "1807.0", "1807,00", "1,807", "1.807", "1\u00a0807"])
def test_a_rating_reads_in_any_number_format(cell):
    content = database([TWO_MATES]).replace(",", ";").replace(";600;", f";{cell};")
    assert chess_puzzles_of(content)[0].rating == 1807


def test_an_id_gets_back_the_zeros_that_a_spreadsheet_dropped():
    assert chess_puzzles_of(database([TWO_MATES._replace(id="8")]))[0].id == "00008"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (row(TWO_MATES._replace(id="1E+100")), "the id '1E\\+100'"),
        (row(TWO_MATES._replace(rating="high")), "the rating 'high'"),
        (row(TWO_MATES._replace(rating="18.07")), "the rating '18.07'"),
        (row(TWO_MATES).partition("00,")[0], "stops at column 4"),
        ('"' + row(TWO_MATES), "stops at column 1"),
        ("x" * 3 * LONGEST_LINE, "stops at column 1"),
    ],
    ids=["id", "word", "fraction", "cut short", "stray quote", "endless"],
)
def test_a_bad_row_has_its_line_number_and_spoils_no_other(line, cause):
    bad, good = rows_of("\n".join([HEADER, "", line, row(TWO_MATES)]))
    with pytest.raises(BadPuzzle, match=cause):
        bad.chess_puzzle()
    assert (bad.line_number, good.line_number, good.chess_puzzle()) == (3, 4, TWO_MATES)


def test_a_row_of_several_lines_has_the_number_of_its_first():
    content = "\n".join([HEADER, row(TWO_MATES) + '"one\ntwo"', row(TWO_MATES)])
    assert [each.line_number for each in rows_of(content)] == [2, 4]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n\n", "empty"),
        ("name,age\nAda,36\n", "begins 'name,age'"),
        ("FEN,Evaluation\n" + TWO_MATES.fen + ",+3\n", "line 1 lacks PuzzleId, Moves, Rating"),
        (f"1,{TWO_MATES.fen},Rd8#,600\n", "not Lichess puzzles"),
        (b"PK\x03\x04" + bytes(range(256)), "not Lichess puzzles"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        (zstd.compress(CLEAN.encode())[:-20], "cut short"),
    ],
    ids=["empty", "people", "evaluations", "algebraic", "binary", "UTF-16", "half a download"],
)
def test_a_foreign_file_is_refused_before_any_row_is_read(content, cause):
    with pytest.raises(UnreadableFile, match=cause):
        rows_of(content)


@pytest.mark.parametrize(
    ("name", "count"),
    [("official", 1000), ("old-no-header", 300), ("daily-date-column", 300), ("pandas-index", 300)],
)
@pytest.mark.borrowed
def test_published_layouts_are_read_whole(name, count):
    path = BORROWED / "lichess" / f"{name}.csv"
    chess_puzzles = chess_puzzles_of(path.read_bytes())
    assert len(chess_puzzles) == count
    assert all(chess_puzzle.themes and chess_puzzle.turns for chess_puzzle in chess_puzzles)
