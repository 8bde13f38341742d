"""The host's own puzzles, as staff publish them and players meet them."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.formats.samples import HASHI, MATE, NON
from tests.support.board import Board
from tests.support.databases import rows
from tests.support.editor import Editor
from tests.support.pages import assert_accessible, sign_in, sign_up
from tests.support.pdfs import texts_of
from tests.support.specials import add_special, new_staff
from uo.models import Result, Special

DAY = timedelta(days=1)
TOMORROW = "2026-12-26"
TITLE = '<img src=x onerror="oops()"> & {{ 7*7 }}'
AUTHOR = "</script><b>Zoë</b>"


def test_a_puzzle_is_drawn_published_and_solved_on_its_day(app, ada, page, phone, clock):
    new_staff(app)
    sign_in(page, "Sam")
    editor = Editor.open(page, "hashi")
    editor.draw(HASHI)
    expect(editor.message).to_contain_text("One answer")
    editor.press("more")
    page.get_by_role("link", name="Add to the specials").click()
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Author").fill(AUTHOR)
    page.get_by_role("button", name="Add to the specials").click()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("The daily of Saturday, December 26")).to_be_visible()
    expect(page.locator("h1")).to_have_text(TITLE)
    assert_accessible(page)

    [special] = rows(app, Special)
    ada.solve()
    sign_in(phone, "Ada")
    assert phone.goto(f"/games/hashi/?day={TOMORROW}").status == 404
    with phone.expect_response("**/api/special/*") as asked:
        phone.goto(f"/games/hashi/?slot=special&code={special.code}")
    assert asked.value.status == 404
    expect(phone.locator("#stage").get_by_role("alert")).to_contain_text("no Hashi special")

    clock.shift(DAY)
    board = Board.open(phone)
    expect(phone.locator("#credit")).to_have_text(f"{TITLE}, by {AUTHOR}")
    assert_accessible(phone)
    expect(board.solve(app).locator("#result-facts")).to_contain_text(re.compile(r"2\s*day streak"))
    expect(board.result()).not_to_contain_text("A new best")
    phone.goto(f"/games/hashi/replay/{rows(app, Result)[-1].id}/")
    expect(phone.locator("#credit")).to_have_text(f"{TITLE}, by {AUTHOR}")


@pytest.mark.thorough
@pytest.mark.parametrize(("slug", "text"), [("griddles", NON), ("chess", MATE)], ids=["non", "fen"])
def test_a_guest_solves_one_and_takes_it_into_an_account(app, phone, clock, slug, text):
    add_special(new_staff(app), text, day=TOMORROW)
    clock.shift(DAY)
    board = Board.open(phone, slug)
    board.press("hint")
    expect(board.message).not_to_have_text("Thinking…")
    expect(board.solve(app, slug)).to_contain_text("Special")
    phone.goto(f"/games/{slug}/stats/")
    phone.goto("/dailies/")
    expect(phone.locator(f"#daily-{slug}")).to_contain_text("Special")
    with phone.expect_response("**/api/history/"):
        sign_up(phone, "Di")
    [carried] = rows(app, Result)
    assert (carried.slot, carried.is_solve, bool(carried.daily_id)) == ("special", True, True)


@pytest.mark.thorough
def test_a_member_plays_a_set_one_and_goes_on_to_an_ordinary_puzzle(app, page):
    sam = new_staff(app)
    its_page, name = add_special(sam)
    sign_up(page, "Di")
    page.goto("/leagues/")
    page.locator("[name=name]").fill("7B")
    with page.expect_navigation():
        page.locator("[name=name]").press("Enter")
    sam.post(f"{its_page}set/", data={"league": 1, "due": TOMORROW})
    page.goto("/leagues/1/sets/1/")
    page.locator('a[href*="slot=special"]').click()
    expect(page.locator("#credit")).to_have_text("Three isles, by Zoë")
    page.goto(page.url.partition("#")[0])
    Board(page).solve(app, name=name).get_by_role("link", name="Play another").click()
    expect(page.locator("#subtitle")).to_contain_text("7×7")


@pytest.mark.thorough
def test_it_is_credited_on_paper_and_solved_in_the_embedded_board(app, page, clock):
    app.config["EMBED_ORIGINS"] = ("https://news.example",)
    _, name = add_special(new_staff(app), day=TOMORROW)
    clock.shift(DAY)

    page.goto("/dailies/print/")
    expect(page.locator("#print")).to_be_enabled()
    assert "Three isles, by Zoë" in " ".join(texts_of(page.pdf()))

    page.goto("/embed/hashi/")
    expect(page.locator("#credit")).to_have_text("Three isles, by Zoë")
    expect(Board(page).solve(app, name=name)).to_contain_text("Solved")
