"""The chess board in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.games.chess import samples
from tests.games.chess.play import middle, solve
from tests.support.board import Board
from tests.support.pages import assert_accessible, store, stored
from uo.engines.chess.bundle import bundled_in
from uo.puzzles import chess_puzzles


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def open_sample(app, page):
    samples.import_into(app, samples.database(samples.SAMPLES))
    return lambda chess_puzzle: (
        Board.open(page, "chess", f"?code={chess_puzzle.id}"),
        chess_puzzle.made().puzzle,
    )


def test_special_moves_and_another_mate_by_mouse(open_sample):
    for chess_puzzle, moves in (
        (samples.CASTLING, ["e1a1", "h1f1"]),
        (samples.EN_PASSANT, ["e5d6", "d6d7"]),
        (samples.EARLY_MATE, ["d1d8"]),
    ):
        board, puzzle = open_sample(chess_puzzle)
        board.tap(*(middle(puzzle, move[at : at + 2]) for move in moves for at in (0, 2)))
        expect(board.message).to_contain_text("Solved")

    board, puzzle = open_sample(samples.UNDERPROMOTION)
    solve(board, puzzle, ["e7e8q"])
    expect(board.message).to_contain_text("e8=Q+ is not the move")
    solve(board, puzzle, ["e7e8n", "h2h4"])
    expect(board.result()).to_contain_text("1mistake")


def test_a_wrong_move_tried_again_is_the_same_mistake(open_sample):
    board, puzzle = open_sample(samples.CASTLING)
    for move, mistakes in (("a1b1", 1), ("a1b1", 1), ("a1c1", 2)):
        solve(board, puzzle, [move])
        expect(board.message).to_contain_text(f"R{move[2:]} is not the move")
        assert board.save()["mistakes"] == mistakes


def test_a_wrong_move_after_a_right_one_leaves_one_message(open_sample, page):
    board, puzzle = open_sample(samples.EN_PASSANT)
    solve(board, puzzle, ["e5d6"])
    expect(board.message).to_have_text("Right. Keep going.")

    page.get_by_label("Type a move").fill("Qh5")
    page.get_by_label("Type a move").press("Enter")

    expect(board.message).to_contain_text("not a legal move")
    expect(page.locator(".table")).not_to_contain_text("Keep going")


def test_keyboard_typing_and_stepping_through_a_shown_solution(open_sample, page):
    board, _ = open_sample(samples.CASTLING)
    board.svg.focus()
    board.keys("w")
    expect(board.message).to_contain_text("White: king on e1; rooks on a1 and h1.")
    board.keys(*["ArrowDown"] * 7, "Space")
    expect(board.heard).to_contain_text("Selected the rook on a1")
    board.keys("ArrowRight", "Space")
    expect(board.message).to_contain_text("Rb1 is not the move")

    board.keys("m", *"Qh5", "Enter")
    expect(board.message).to_contain_text("not a legal move")
    page.get_by_label("Type a move").fill("0-0-0")
    board.keys("Enter")
    expect(board.heard).to_have_text("White: castles long. Black: pawn from a7 to a6.")
    assert board.save()["mistakes"] == 1

    board.press("give-up")
    board.press("show-answer")
    expect(page.locator(".moves [aria-current]")).to_have_text("22. Rhf1+")
    page.get_by_role("button", name="Step back").click()
    expect(page.locator(".moves [aria-current]")).to_have_text("a6")


def test_endless_avoids_what_was_met_and_an_id_finds_its_band(page, monkeypatch):
    few = bundled_in("expert")[:5]
    monkeypatch.setattr(chess_puzzles, "bundled_in", lambda _band: few)
    page.goto("/credits/")
    assert_accessible(page)
    store(page, "uo:chess:met", [chess_puzzle.id for chess_puzzle in few[1:]])
    board = Board.open(page, "chess", "?mode=endless&slot=expert")
    expect(page.locator("#subtitle")).to_have_text(f"Expert · {few[0].id}")
    assert stored(page, "uo:chess:met")[-1] == few[0].id

    board.press("choose")
    for typed, where, words in (
        ("0008q", "#chooser-problem", "Capitals matter"),
        ("https://lichess.org/training/0008Q", "#subtitle", "Medium · 0008Q"),
    ):
        page.locator("#chooser [name=code]").fill(typed)
        page.locator("#chooser [name=code]").press("Enter")
        expect(page.locator(where)).to_contain_text(words)
