"""A race, in three browsers."""

import pytest
from playwright.sync_api import expect

from tests.games.star_battle.play import solve
from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible, sign_in
from tests.support.races import made_at
from uo import daily


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def title(page):
    return page.locator("#race-title")


@pytest.mark.thorough
def test_three_browsers_race_to_a_result_and_a_rematch(app, ada, new_device, clock):
    host = new_device(viewport=PHONE["viewport"])
    friend, third = new_device(color_scheme="dark"), new_device(viewport=PHONE["viewport"])
    sign_in(friend, "Ada")
    clock.move_to(daily.now(), tick=False)  # so that the machine's speed decides nothing
    host.goto("/games/star-battle/trials/?slot=6/easy")
    host.get_by_role("link", name="Race friends").click()
    press(host, "Set up a race")
    expect(title(host)).to_have_text("Waiting for racers")
    for page in (friend, third):
        page.goto(host.url)
        press(page, "Join the race")
        expect(page.locator("#standings")).to_contain_text("(you)")
    expect(title(host)).to_have_text("3 racers")
    assert_accessible(host)

    press(host, "Start the race")
    expect(third.locator("#countdown")).to_be_visible()
    clock.shift(65)
    boards = [Board(page) for page in (host, friend, third)]
    made = made_at(app, host.url.split("/")[-2])
    boards[2].tap((0.5, 0.5), alternate=True)
    third.reload()
    expect(third.locator('[data-action="undo"]')).to_be_enabled()
    expect(host.locator('#leaders [aria-label="Guest 3"]')).to_have_attribute("value", "17")
    expect(host.locator("#tools")).to_be_in_viewport(ratio=1)
    assert_accessible(host)

    solve(boards[1], *made)
    expect(title(friend)).to_have_text("You won!")
    expect(host.locator("#race-news")).to_have_text("Ada came 1st.")
    clock.shift(10)
    solve(boards[0], *made)
    expect(title(host)).to_be_focused()
    expect(host.locator("#answer-link")).to_be_hidden()
    boards[2].press("give-up")
    boards[2].press("show-answer")
    expect(host.locator("#answer-link")).to_be_visible()
    expect(host.locator("#standings li")).to_have_text(
        ["1Ada1:00.00", "2Guest 1 (you)1:10.00", "Guest 3Gave up"]
    )
    assert_accessible(friend)
    third.get_by_role("link", name="1:00.00").click()
    expect(third.locator("#replay-board svg")).to_be_visible()
    third.get_by_role("link", name="Back to the results").click()

    press(host, "Rematch")
    for page in (friend, third):
        press(page, "Join the rematch")
    expect(title(host)).to_have_text("3 racers")
    press(host, "Leave the race")
    expect(title(friend)).to_have_text("2 racers")
    assert host.evaluate("document.documentElement.scrollWidth") == 360
    assert host.context.cookies() == third.context.cookies() == []
