"""Every game's lesson, taken by someone who keeps slipping."""

import random
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.newcomer import Newcomer
from tests.support.puzzles import each_game
from uo.catalog import GAMES

LONGEST_LESSON = 60


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def open_lesson(new_device):
    # A phone's width, but a mouse: its right button needs no wait for a long press.
    page = new_device(viewport=PHONE["viewport"], reduced_motion="reduce")
    return lambda slug: Newcomer(Board.open(page, slug, "?mode=lesson"))


@each_game(GAMES.values())
@pytest.mark.thorough(but=4)
def test_a_clumsy_newcomer_who_does_as_told_solves_the_lesson(open_lesson, game):
    newcomer = open_lesson(game.slug)
    board, draws = newcomer.board, random.Random(game.slug)
    goal = board.message.locator("b").inner_text()
    assert goal
    assert board.message.inner_text().startswith(goal)

    met, heard = set(), []
    while not board.is_finished():
        if (reason := newcomer.reason) not in met:
            newcomer.blunder(draws)
            if board.is_finished():
                break
            met |= {reason, newcomer.reason}
        heard.append(board.message.inner_text())
        assert len(heard) < LONGEST_LESSON, "\n".join(heard)
        newcomer.obey()

    expect(board.message).to_contain_text("You solved it")
    link = newcomer.page.get_by_role("link", name="Play a real one").get_attribute("href")
    gentlest = min(game.par, key=game.par.get, default=game.engine.slots[0])
    assert dict(parse_qsl(urlsplit(link).query)) == {"mode": "endless", "slot": gentlest.key}


@pytest.mark.parametrize("slug", ["hashi", "star-battle", "the-register", "yin-yang"])
def test_the_first_of_two_taps_is_no_mistake(open_lesson, slug):
    newcomer = open_lesson(slug)
    while "twice" not in newcomer.told:
        newcomer.obey()
    reason = newcomer.reason

    newcomer.board.tap(newcomer.places(".is-target")[0])

    assert "once more" in newcomer.told
    assert newcomer.reason == reason
    assert newcomer.places(".is-broken") == []


@pytest.mark.parametrize(
    ("slug", "point", "key", "words"),
    [
        ("fillomino", (1.5, 0.5), "7", "press “Erase”"),
        ("aquarium", (0.5, 0.5), None, "to drain it"),
        ("hashi", (4.5, 1.5), None, "twice to clear it"),
    ],
)
def test_a_slip_is_met_with_the_gesture_that_removes_it(open_lesson, slug, point, key, words):
    newcomer = open_lesson(slug)
    reason = newcomer.reason
    newcomer.board.tap(point)
    if key:
        newcomer.press(key)

    assert words in newcomer.told
    while words in newcomer.told:
        newcomer.obey()
    assert newcomer.reason == reason


def test_the_coach_notices_the_mode_button_and_a_lesson_given_up(open_lesson):
    newcomer = open_lesson("griddles")
    board, told = newcomer.board, newcomer.told

    newcomer.press("Cross")
    assert newcomer.told == "Press “Cross” to switch it off."
    newcomer.obey()
    assert newcomer.told == told

    board.press("give-up")
    board.press("show-answer")
    expect(board.message).to_contain_text("take the lesson again")
