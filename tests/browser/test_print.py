"""Real PDFs, read back with Poppler."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.pages import assert_accessible
from tests.support.pdfs import assert_black_on_white, texts_of
from tests.support.players import todays_name
from uo.catalog import GAMES

PENCIL_DAILIES = [game for game in GAMES.values() if game.has_daily and game.suits_pencil]
PIXELS_A_MILLIMETRE = 96 / 25.4
PRINTED_WIDTH = round(186 * PIXELS_A_MILLIMETRE)


@pytest.fixture
def page(new_device):
    return new_device(color_scheme="dark")


@pytest.mark.thorough
def test_sundays_puzzles_fit_either_paper_with_room_for_a_pencil(page, guest, clock):
    clock.shift(timedelta(days=2))
    page.goto("/dailies/")
    page.get_by_role("link", name="Print today’s").click()
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    pdfs = [page.pdf(format=paper, print_background=True) for paper in ("A4", "Letter")]

    for pdf in pdfs:
        texts = texts_of(pdf)
        assert len(texts) == 5
        for game in PENCIL_DAILIES:
            [text] = [text for text in texts if todays_name(guest, game.slug)["code"] in text]
            assert game.title in text
            assert game.guide.rules[-1] in text
            assert not any(rule in text for rule in game.guide.on_screen)
    assert_black_on_white(pdfs[0])
    assert_accessible(page)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": PRINTED_WIDTH, "height": 1000})
    cells = page.locator(".board").evaluate_all("all => all.map(each => each.getScreenCTM().a)")
    assert len(cells) == len(PENCIL_DAILIES)
    assert min(cells) >= 6 * PIXELS_A_MILLIMETRE


def test_an_earlier_day_prints_its_own_puzzles_and_a_later_one_none(page, guest):
    page.goto("/dailies/print/?day=2026-12-21")

    expect(page.get_by_role("heading", level=1)).to_have_text("Puzzles of Mon, Dec 21 on paper")
    for game in PENCIL_DAILIES:
        [name] = guest.get(f"/games/{game.slug}/api/daily/?day=2026-12-21").json["puzzles"]
        expect(page.locator(f'.printout[data-game="{game.slug}"]')).to_contain_text(name["code"])
    for day, status in {"2026-12-26": 404, "1999-01-01": 404, "Monday": 400}.items():
        assert guest.get(f"/dailies/print/?day={day}").status_code == status


@pytest.mark.parametrize("slug", [slug for slug in GAMES if GAMES[slug] not in PENCIL_DAILIES])
@pytest.mark.thorough(but=1)
def test_any_other_board_prints_on_one_page(page, slug):
    Board.open(page, slug, f"?mode=endless&slot={GAMES[slug].engine.slots[-1].key}")

    pdf = page.pdf(format="Letter", print_background=True)

    [text] = texts_of(pdf)
    assert page.locator("#subtitle").text_content() in text
    assert_black_on_white(pdf)


def test_a_picture_that_is_on_the_screen_does_not_reach_paper(page):
    board = Board.open(page, "low-poly")
    page.evaluate("() => { window.print = () => { window.asked = true; }; }")
    board.press("print")
    assert page.evaluate("window.asked")
    board.press("give-up")
    board.press("show-answer")
    name = board.message.locator("strong").text_content()

    pdf = page.pdf(format="A4", print_background=True)

    [text] = texts_of(pdf)
    assert name not in text
    assert page.locator('.printout [data-look="drawn"]').count() == 0
    assert_black_on_white(pdf)


def test_a_worksheet_has_several_puzzles_to_a_page_and_its_key_apart(page):
    page.goto("/worksheets/")
    for row, kind in enumerate(("hashi:7", "the-register:easy")):
        page.locator("[name=kind]").nth(row).select_option(kind)
    page.locator("[name=count]").nth(1).fill("1")
    page.get_by_label("Title").fill("<Friday>")
    page.get_by_role("button", name="Make the worksheet").click()
    expect(page.get_by_role("button", name="Print")).to_be_enabled()

    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper, print_background=True)
        first, second, key = texts_of(pdf)
        assert re.findall(r"(\d)\. Hashi", first) == ["1", "2", "3", "4"]
        assert first.count(GAMES["hashi"].guide.rules[-1]) == 1
        assert "5. The Register" in second
        assert key.startswith("Answer key: <Friday>")
    assert_black_on_white(pdf)
    assert_accessible(page)
    page.get_by_label("Puzzles", exact=True).check()
    assert texts_of(page.pdf(format="Letter")) == [first, second]


@pytest.mark.thorough
def test_a_worksheet_wastes_no_paper_on_a_note_or_a_last_row(page):
    page.goto("/worksheets/?kind=star-battle:6/easy&count=4&kind=sudoku:6/easy&count=8&across=2")
    expect(page.get_by_role("button", name="Print")).to_be_enabled()

    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper)
        first, *_, key, last = texts_of(pdf)
        assert re.findall(r"(\d)\. Star Battle", first) == ["1", "2", "3", "4"]
        assert (key.count(" · "), last.count(" · ")) == (9, 3)
    assert_black_on_white(pdf)


@pytest.mark.thorough
def test_the_key_names_each_islanders_kind(page):
    page.goto("/worksheets/?kind=knaves:easy&count=1")
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    pdf = page.pdf()
    assert len(re.findall(r"Knight|Knave(?!s)", texts_of(pdf)[-1])) == 4
    assert_black_on_white(pdf)
