"""Making puzzles in the editor."""

import io

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.support.editor import EDITED_GAMES, Editor, small
from tests.support.pages import assert_accessible
from tests.support.puzzles import each_game
from uo.engines.griddles.rules import clues_of


def verdicts_asked(page):
    asked = []
    page.on("request", lambda sent: sent.url.endswith("/api/verdict/") and asked.append(sent))
    return asked


def test_a_guest_makes_a_puzzle_unique_and_plays_it(phone):
    phone.goto("/make/")
    phone.get_by_role("link", name="Griddles").click()
    editor = Editor(phone)
    editor.resize(4, 2)
    editor.tap((0.5, 0.5), (1.5, 1.5))
    editor.drag((3.5, 0.5), (3.5, 1.5))
    expect(editor.message).to_contain_text("More than one answer")
    assert phone.locator(".open-cells").get_attribute("d").count("M") == 4
    assert_accessible(phone)

    editor.tap((1.5, 0.5))
    expect(editor.message).to_contain_text("One answer · easy")
    expect(phone.locator(".open-cells")).to_have_attribute("d", "")
    asked = verdicts_asked(phone)
    editor.press("undo")
    expect(editor.message).to_contain_text("More than one answer")
    editor.press("redo")
    assert (editor.puzzle(), asked) == (clues_of(4, 2, [1, 1, 0, 1, 0, 1, 0, 1]), [])

    phone.reload()
    expect(editor.message).to_contain_text("One answer")
    expect(phone.locator('[data-action="undo"]')).to_be_enabled()
    expect(phone.locator("#tools")).to_be_in_viewport(ratio=1)
    phone.get_by_role("link", name="Play", exact=True).click()
    phone.wait_for_url("**/play/?puzzle=*")
    board = Editor(phone)
    board.tap((0.5, 0.5), (1.5, 0.5), (3.5, 0.5), (1.5, 1.5), (3.5, 1.5))
    board.result()


@pytest.mark.thorough(but=1)
@each_game(EDITED_GAMES)
def test_a_whole_puzzle_can_be_drawn(page, game):
    puzzle, answer = small(game)
    editor = Editor.open(page, game.slug)
    editor.draw(puzzle, answer)
    assert editor.puzzle() == puzzle
    expect(editor.message).to_contain_text("One answer")


@pytest.mark.thorough(but=1)
@each_game(EDITED_GAMES)
def test_a_puzzle_opens_from_its_address_and_survives_any_size(page, game):
    puzzle, _ = small(game)
    editor = Editor.open(page, puzzle=puzzle)
    assert editor.puzzle() == puzzle
    assert page.url.endswith(f"/make/?game={game.slug}")
    editor.press("more")
    assert_accessible(page)
    editor.keys("Escape")
    sides = page.locator("#width option").all_inner_texts()
    editor.resize(sides[-1], sides[0])
    editor.resize(sides[0], sides[0])
    editor.press("clear")
    page.reload()
    editor = Editor(page)
    while page.locator("#subtitle").inner_text().split()[0] != f"{puzzle['w']}×{puzzle['h']}":
        editor.press("undo")
    assert editor.puzzle() == puzzle


def test_keys_alone_make_a_puzzle_and_a_screen_reader_hears_it(page):
    editor = Editor.open(page, "fillomino")
    asked = verdicts_asked(page)
    editor.svg.focus()
    editor.keys("ArrowRight", "1", "2")
    expect(editor.heard).to_have_text("Row 1, column 2 is now 12.")
    editor.keys("ArrowDown", "1", "ArrowLeft", "1", "h")
    expect(editor.message).to_contain_text("No answer")
    expect(page.locator(".light.is-broken")).to_have_count(2)
    assert len(asked) < 4
    editor.keys("Control+z", "ArrowUp", "ArrowRight")
    expect(editor.heard).to_contain_text("Row 1, column 2: 12.")
    assert [number for number in editor.puzzle()["givens"] if number] == [12, 1]


@pytest.mark.thorough
def test_drawing_goes_on_while_the_site_is_away(page):
    editor = Editor.open(page, "galaxies")
    page.context.set_offline(True)
    editor.tap((1, 1))
    expect(editor.message).to_contain_text("out of reach")
    editor.tap((3.5, 3.5))
    page.context.set_offline(False)
    assert editor.puzzle()["centers"] == [[2, 2], [7, 7]]


def test_a_picture_becomes_a_griddle(page):
    picture, file = Image.new("RGB", (300, 200), "white"), io.BytesIO()
    ImageDraw.Draw(picture).rectangle((50, 50, 249, 149), fill="navy")
    ImageDraw.Draw(picture).rectangle((150, 50, 249, 99), fill="white")
    picture.save(file, "JPEG", quality=95)

    def upload(data):
        file = {"name": "step.jpg", "mimeType": "image/jpeg", "buffer": data}
        page.locator("#picture-file").set_input_files(file)

    editor = Editor.open(page, "griddles")
    editor.press("picture")
    upload(b"Dear diary")
    expect(page.get_by_role("alert")).to_contain_text("not a PNG")
    upload(file.getvalue())
    page.get_by_role("slider", name="Size").fill("8")
    expect(page.locator("#traced-size")).to_have_text("8×4, 24 cells filled")
    assert_accessible(page)
    page.get_by_role("button", name="Put it on the board").click()
    editor.tap((7.5, 3.5))
    assert editor.puzzle()["rows"] == [[4], [4], [8], [7]]


@pytest.mark.thorough
def test_dragged_bridges_number_their_islands(phone):
    editor = Editor.open(phone, "hashi")
    editor.drag((0.5, 1.5), (3.5, 1.5))
    editor.drag((1.5, 0.5), (1.5, 3.5))
    expect(editor.message).to_have_text("Another bridge is in the way.")
    editor.drag((3.5, 1.5), (3.5, 9))
    assert editor.puzzle()["islands"] == [[0, 1, 1], [3, 1, 2], [3, 6, 1]]
    expect(editor.message).to_contain_text("One answer")
