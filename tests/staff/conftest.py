import pytest

from tests.support.commands import run, success_of
from tests.support.players import Player


@pytest.fixture
def staff(app):
    player = Player.sign_up(app, "Sam")
    success_of(run(app, "user", "promote", "Sam"))
    return player
