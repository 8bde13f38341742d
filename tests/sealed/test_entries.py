"""The core that every form of sealed puzzle shares."""

from datetime import timedelta

import pytest

from tests.support.players import timed_log
from uo import daily
from uo.catalog import GAMES
from uo.engines.interface import Slot
from uo.lib.refusal import Conflict, Forbidden, WrongAnswer
from uo.models import Ending, Timing
from uo.sealed import entries, judging, puzzles

HASHI, SMALL = GAMES["hashi"], Slot(7)


@pytest.fixture
def puzzle(app):
    with app.app_context():
        made = puzzles.make(HASHI, SMALL)
        yield puzzles.store(HASHI, SMALL, made, daily.now() + timedelta(days=1))


def test_the_generated_dailies_can_be_sealed():
    seven = {"sudoku", "hashi", "star-battle", "fillomino", "yin-yang", "galaxies", "aquarium"}
    assert {game.slug for game in puzzles.games()} == seven


def test_an_entrant_has_one_go_and_is_judged_on_their_own_clues(puzzle, clock):
    own = puzzles.make(HASHI, SMALL)
    entry = entries.start(puzzle, "seat 1", own)
    clock.shift(40)

    assert entries.start(puzzle, "seat 1") is entry
    assert entries.for_board(entry)["puzzle"] == own.puzzle
    assert entries.for_board(entries.start(puzzle, "seat 2"))["puzzle"] == puzzle.clues
    with pytest.raises(WrongAnswer):
        judging.finish(entry, {"answer": puzzle.answer})
    body = {"answer": own.answer, "moves": timed_log("hashi", own._asdict(), 900)}
    assert [judging.finish(entry, body), judging.finish(entry, body)] == [True, False]
    assert (entry.ending, entry.timing) == (Ending.SOLVED, Timing.VERIFIED)
    assert 40 <= entry.seconds < 60
    assert entry.moves[-1][0] == entry.milliseconds


def test_clues_wait_for_the_countdown_and_the_answer_for_everyone(puzzle, clock):
    entry = entries.start(puzzle, "seat 1", at=daily.now() + timedelta(seconds=30))
    with pytest.raises(Forbidden):
        entries.for_board(entry)
    clock.shift(30)
    assert entries.give_up(entry)
    with pytest.raises(Forbidden):
        entries.opened(entry)

    puzzles.close(puzzle)

    assert entries.opened(entry) == (puzzle.clues, puzzle.answer)
    with pytest.raises(Conflict, match="is over"):
        entries.start(puzzle, "seat 2")


def test_a_go_expires(puzzle, clock):
    entry = entries.start(puzzle, "seat 1")
    clock.shift(entries.time_limit(HASHI, SMALL))

    assert entries.ending_of(entry) is Ending.EXPIRED
    with pytest.raises(Conflict, match="run out"):
        judging.finish(entry, {"answer": puzzle.answer})
