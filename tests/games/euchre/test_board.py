"""Euchre in one browser, against bots."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.euchre.table import CARDS, CHOICE, PLAYABLE, cards_in, hurry, press, view_from
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible, sign_in, stored


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.mark.thorough
def test_a_guest_learns_from_the_guided_hand_by_keyboard_on_a_short_phone(new_device):
    page = hurry(new_device(**PHONE | {"viewport": {"width": 360, "height": 560}}))
    page.goto("/games/euchre/")
    assert_accessible(page)
    press(page, "New to it? Try a guided hand")
    prompt, suggested = page.locator("#prompt"), page.locator("[data-suggested]")
    expect(prompt).to_contain_text(re.compile("Your partner sits opposite.*Order up"))
    expect(page.get_by_role("log")).to_contain_text("You hold: ")
    assert_accessible(page)

    page.keyboard.press("1")
    expect(prompt).to_contain_text("Choose your bid first")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="Pass")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#trump")).to_contain_text("made by you")

    for trick in range(5):
        expect(suggested.and_(page.locator(CARDS))).to_be_focused()
        legal = {action.split()[1] for action in view_from(page)["legal"]}
        assert set(cards_in(page, PLAYABLE)) == legal
        for part in (".standing", "#hand", ".tools"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        page.keyboard.press("Enter")
        expect(prompt).to_contain_text("took it with the")
        expect(page.locator(CARDS)).to_have_count(4 - trick)
        if trick == 0:
            assert_accessible(page)
            page.keyboard.press("l")
            expect(page.locator("#last-trick").get_by_role("img")).to_have_count(4)
            page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="Go on")).to_be_focused()
        page.keyboard.press("Enter")

    expect(page.get_by_role("button", name="Play a game")).to_be_focused()
    page.keyboard.press("r")
    expect(page.locator("#review-hands").get_by_role("img")).to_have_count(20)
    expect(page.locator("#review-choices")).to_contain_text("just as you did")
    assert_accessible(page)
    assert page.context.cookies() == []


def test_a_guest_takes_a_hint_comes_back_and_leaves_with_a_loss(phone):
    page = hurry(phone)
    page.goto("/games/euchre/")
    press(page, "Play Euchre")
    page.locator(CHOICE).first.wait_for()
    while not view_from(page)["legal"] or page.locator("[data-action=onward]").is_visible():
        press(page, "Next hand")  # the bot opposite went alone
        page.locator(CHOICE).first.wait_for()
    press(page, "Hint")
    expect(page.locator("[data-suggested]")).to_have_count(1)
    expect(page.locator("#prompt")).to_have_attribute("data-tone", "hint")
    held = cards_in(page)

    page.context.set_offline(True)
    expect(page.locator("#reach")).to_contain_text("out of reach")
    page.context.set_offline(False)
    expect(page.locator("#reach")).to_be_empty()

    page.goto("/games/euchre/")
    page.get_by_role("link", name="Back to your game").click()
    page.locator(CHOICE).first.wait_for()
    assert cards_in(page) == held

    press(page, "More")
    press(page, "Leave the table")
    press(page, "Leave")
    page.wait_for_url("**/games/euchre/")
    [result] = stored(page, "uo:euchre:tables")
    assert (result["place"], result["seats"], result["w"]) == (2, 4, False)


def test_an_account_finds_its_table_from_another_device(ada, page, phone):
    for device in (page, phone):
        sign_in(device, "Ada")
    page.goto("/games/euchre/")
    press(page, "Invite friends")
    expect(page.locator("[data-mine]")).to_contain_text("Ada")
    assert_accessible(page)

    phone.goto("/games/euchre/")
    phone.get_by_role("link", name="Back to your game").click()
    press(phone, "Deal the cards")
    expect(phone.locator(CARDS).first).to_be_visible()
    expect(page.locator(CARDS).first).to_be_visible()
    assert view_from(phone)["seat"] == view_from(page)["seat"] == 0
