from tests.support.tools import in_node

# White may castle either way, promote on g8, take en passant, and take on c4 in two ways.
POSITION = "k7/6P1/8/3pP3/2n5/1P1B4/8/R3K2R w KQ d6 0 12"
WAYS = {
    ("e1g1",): ["O-O", "0-0", "o-o", "Kg1", "Ke1-g1", "e1h1", "Kh1", "♔g1", "12. O-O!"],
    ("e1c1",): ["O-O-O", "0–0–0", "Kc1", "kc1"],
    ("g7g8q",): ["g8=Q+", "g8Q", "g8(Q)", "g8/Q", "g8 (q) ch", "g7g8q", "g8=♕", "g8♛ mate"],
    ("g7g8n",): ["g8(N)", "g8/N", "g8=♘"],
    ("d3c4",): ["Bxc4", "♗c4", "♝×c4", "B:c4", "Bd3xc4", "12…Bc4"],
    ("b3c4",): ["bxc4", "bc4", "Pxc4", "♟\ufe0fxc4"],
    ("e5d6",): ["exd6", "exd6 e.p.", "exd6ep", "exd6 e.p.+"],
    ("e5e6",): ["e6", "E6", "♙e6"],
    (): ["", "♗", "Kg2", "g8(K)", "♘c4", "c4", "Bé4"],
}


def test_a_move_is_understood_however_people_write_it():
    expected = {typed: list(moves) for moves, ways in WAYS.items() for typed in ways}
    read = in_node("tests/games/chess/probes.js", "meant", [(POSITION, way) for way in expected])
    assert dict(zip(expected, read, strict=True)) == expected
