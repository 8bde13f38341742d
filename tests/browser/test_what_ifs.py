"""A what-if is played out on the board, and leaves the player's own entries alone."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.pages import assert_accessible

TAKE_HINTS_UNTIL_A_WHAT_IF = """() => {
    const hint = document.querySelector("[data-action=hint]");
    while (!hint.disabled && !document.querySelector(".what-if[data-open]")) hint.click();
}"""


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.mark.thorough(but=1)
@pytest.mark.parametrize(
    ("slug", "link"),
    [
        ("yin-yang", "?slot=8/hard&code=444444"),
        ("star-battle", "?slot=10/hard&code=222222&engine=1"),
    ],
)
def test_a_what_if_is_stepped_through_by_touch_and_keys_and_enters_nothing(phone, slug, link):
    board = Board.open(phone, slug, link)
    phone.evaluate(TAKE_HINTS_UNTIL_A_WHAT_IF)
    before = board.save()
    hint, steps = before["hint"], before["hint"]["whatIf"]
    sketched = board.svg.locator(".sketch.is-reason")
    expect(sketched).to_have_count(0)

    phone.get_by_role("button", name="Why?").tap()
    expect(board.message).to_have_text(f"Step 1 of {len(steps)}. {steps[0]['text']}")
    expect(sketched).to_have_count(len(steps[0]["marks"]))
    board.keys(*">" * (len(steps) - 1))
    expect(board.message).to_contain_text(steps[-1]["text"])
    expect(sketched).to_have_count(sum(len(step["marks"]) for step in steps))
    expect(board.svg).to_contain_class("is-refuted")
    assert_accessible(phone)
    phone.get_by_role("button", name="Back", exact=True).tap()
    expect(board.message).to_contain_text(steps[-2]["text"])
    expect(board.svg).not_to_contain_class("is-refuted")
    after = board.save()
    assert all(after[key] == before[key] for key in ("state", "log", "hints", "hint"))

    phone.reload()
    expect(board.message).to_have_text(hint["text"])
    board.keys(">", "h")
    [(cell, value)] = hint["changes"]
    assert board.save()["state"][cell] == value
    expect(sketched).to_have_count(0)
    expect(phone.get_by_role("button", name="Why?")).to_be_hidden()


@pytest.mark.thorough
def test_a_long_pause_before_a_what_if_is_played_out_in_the_review(phone):
    board = Board.open(phone, "yin-yang", "?slot=8/hard&code=444444")
    phone.evaluate(TAKE_HINTS_UNTIL_A_WHAT_IF)
    board.think(90)
    phone.evaluate(
        """() => {
            const hint = document.querySelector("[data-action=hint]");
            while (!hint.disabled) hint.click();
        }"""
    )
    board.result().get_by_role("button", name="Where the time went").click()

    review = phone.locator("#review")
    review.get_by_role("button", name="Why?").tap()
    expect(review.locator("#replay-words")).to_contain_text("Suppose")
    expect(review.locator(".sketch.is-reason")).to_have_count(1)
