import random

from tests.support.tools import in_node
from uo.engines.interface import ALPHABET


def test_no_interleaving_loses_a_move_without_the_players_choice(site, ada):
    dice = random.Random(13)
    codes = ["".join(dice.choices(ALPHABET, k=6)) for _ in range(8)]
    cookie = ada.client.get_cookie("session").value
    signed_in = {"url": site, "user": ada.id, "token": ada.token, "cookie": cookie}

    [met] = in_node("tests/attempts/two-devices.js", "interleavings", [[signed_in, codes, 150]])

    assert met["choices"] >= len(codes)
    assert met["stale"] >= len(codes)
