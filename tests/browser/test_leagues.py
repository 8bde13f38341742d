from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.pages import assert_accessible, fill_in_entrance, sign_in


@pytest.mark.thorough
def test_two_players_join_solve_and_see_the_standings(app, ada, bo, new_device, phone):
    owner = new_device(java_script_enabled=False)
    sign_in(owner, "Ada")
    owner.get_by_role("link", name="Leagues").click()
    owner.get_by_label("League name").fill("Elevenses")
    owner.get_by_role("button", name="Start it").click()
    ada.solve(seconds=60)

    phone.goto(owner.get_by_label("Invite link").input_value())
    phone.get_by_role("link", name="Sign up to join").click()
    fill_in_entrance(phone, "Cy")
    assert_accessible(phone)
    phone.get_by_role("button", name="Join the league").click()
    phone.wait_for_url(owner.url)
    sheet = Board.open(phone).solve(app)

    expect(sheet).to_contain_text("#2 of 2 so far in Elevenses")
    sheet.get_by_role("link", name="Elevenses").click()
    owner.reload()
    for page in (owner, phone):
        expect(page.locator("#standings tbody tr")).to_have_text(["1 Ada 1 10", "2 Cy 0 7"])
    assert_accessible(phone)
    assert bo.get(urlsplit(owner.url).path).status_code == 404
