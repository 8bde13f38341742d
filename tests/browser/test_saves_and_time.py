"""Saves that are damaged, raced or refused, and a timer that counts only play."""

import pytest
from playwright.sync_api import expect

from tests.games.hashi import play
from tests.support.board import Board
from tests.support.pages import store, stored
from tests.support.players import made_of, todays_name

HIDE_THE_TAB = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

FILL_STORAGE_WITH_FINISHED_SAVES = """() => {
    for (let size = 100_000, number = 0; size >= 1; number++) {
        const save = JSON.stringify({ outcome: "solved", at: number, log: "x".repeat(size) });
        try { localStorage.setItem(`uo:save:old:${number}`, save); } catch { size /= 10; }
    }
}"""


@pytest.fixture
def made(app, guest):
    return made_of(app, "hashi", todays_name(guest))


def build(board, made, first, last):
    play.solve(board, made["puzzle"], made["answer"][first:last])


def expect_bridged(board, gaps):
    expect(board.svg.locator('.bridge:not([d=""])')).to_have_count(gaps)


def test_a_damaged_save_alone_is_set_aside(page, made):
    board = Board.open(page)
    build(board, made, 0, 1)
    [key] = page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('uo:save:'))")
    whole = page.evaluate("key => localStorage.getItem(key)", key)
    store(page, "uo:options", {"showTimer": False})

    for damaged in (whole[:40], "null", whole.replace('"state":[', '"state":[null,')):
        page.goto("/accounts/login/")
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, damaged])
        board = Board.open(page)
        build(board, made, 1, 3)
        expect_bridged(board, 2)
        assert stored(page, "uo:damaged") == {"key": key, "text": damaged}
    assert stored(page, "uo:options") == {"showTimer": False}


def test_an_old_tab_catches_up_and_never_overwrites(page, made):
    old = Board.open(page)
    build(old, made, 0, 1)
    new = Board.open(page.context.new_page())

    build(new, made, 1, 4)
    expect_bridged(old, 4)
    page.close(run_before_unload=True)
    new.page.reload()

    expect_bridged(Board(new.page), 4)


def test_a_move_in_a_second_window_never_sets_the_clock_back(page, made):
    first = Board.open(page)
    second = Board.open(page.context.new_page())
    first.think(120)
    expect(second.page.locator("#time")).to_contain_text("2:")

    build(second, made, 0, 1)

    expect_bridged(first, 1)
    assert page.locator("#time").text_content().startswith("2:")
    assert first.save()["log"][0][0] >= 120_000


def test_with_storage_blocked_play_goes_on_and_says_so(app, page, made):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, { get() { throw new DOMException("Denied"); } });
        }"""
    )
    board = Board.open(page)

    expect(board.message).to_contain_text("nothing is saved")
    expect(board.solve(app)).to_contain_text("1day streak")


def test_when_storage_is_full_finished_saves_go_and_the_log_of_days_stays(app, page):
    page.goto("/accounts/login/")
    store(page, "uo:dailies", {"items": {"hashi": {"2026-12-24": {"s": 90, "b": "10"}}}})
    page.evaluate(FILL_STORAGE_WITH_FINISHED_SAVES)

    Board.open(page).solve(app)

    assert set(stored(page, "uo:dailies")["items"]["hashi"]) == {"2026-12-24", "2026-12-25"}
    page.reload()
    assert Board(page).is_finished()


def test_the_timer_stops_with_the_board_covered(page, made):
    board = Board.open(page)
    page.evaluate(HIDE_THE_TAB)
    expect(board.svg).to_be_hidden()

    board.think(18 * 60)
    page.get_by_role("button", name="Resume").click()
    build(board, made, 0, 1)

    assert board.save()["milliseconds"] < 10 * 60_000


def test_the_time_is_fixed_at_the_solving_move(app, page):
    board = Board.open(page)
    time = board.solve(app).locator("#result-time").text_content()

    board.think(200)
    page.evaluate(HIDE_THE_TAB)
    page.reload()

    expect(Board(page).result().locator("#result-time")).to_have_text(time)
