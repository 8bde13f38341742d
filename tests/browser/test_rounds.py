import pytest
from playwright.sync_api import expect

from tests.games.hashi.play import solve
from tests.support.board import Board
from tests.support.pages import assert_accessible, sign_in
from tests.support.rounds import join, start


@pytest.mark.thorough
def test_a_round_from_setting_it_to_its_replay(ada, bo, page, phone, clock):
    ada.post("/leagues/", data={"name": "Elevenses"})
    join(bo)
    sign_in(page, "Ada")
    page.goto("/leagues/1/")
    page.get_by_role("link", name="Set a round").click()
    page.get_by_label("Puzzle 1").select_option("hashi:7")
    assert_accessible(page)
    page.get_by_role("button", name="Set the round").click()
    page.get_by_role("button", name="Start puzzle 1").click()
    hers = Board(page)

    sign_in(phone, "Bo")
    phone.goto("/leagues/1/")
    phone.get_by_role("link", name="A round is open").click()
    phone.get_by_role("button", name="Start puzzle 1").click()
    Board(phone)
    clock.shift(120)
    phone.go_back()
    phone.get_by_role("link", name="Carry on").click()
    expect(phone.locator("#time")).to_contain_text("2:")
    solve(Board(phone), *start(bo))
    expect(phone.locator("#standings tbody tr")).to_contain_text(["#1 2:", "Playing"])
    expect(phone.locator("#standings a")).to_have_count(0)
    assert_accessible(phone)

    hers.press("give-up")
    page.locator("#give-up").get_by_role("button", name="Give up").click()
    expect(page.get_by_role("heading", name="The round is over")).to_be_visible()
    page.get_by_role("link", name="#1").click()
    expect(page.locator("#replay-board svg")).to_be_visible()
    page.get_by_role("link", name="The round").click()
    page.get_by_role("link", name="Answer").click()
    expect(page.locator("#answer svg")).to_be_visible()
    assert_accessible(page)
