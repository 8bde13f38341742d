"""A teacher adds a class and sets it a puzzle, which a pupil finds and gives up on."""

from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.commands import run, success_of
from tests.support.pages import assert_accessible, sign_up
from tests.support.pdfs import texts_of
from tests.support.players import PASSWORD


def test_from_a_spreadsheet_to_a_pupils_result(app, page, phone):
    sign_up(page, "Teacher")
    success_of(run(app, "user", "promote", "Teacher"))
    page.goto("/admin/players/add/")
    page.get_by_label("League optional").fill("7B")

    def check(data):
        page.get_by_label("Or a file").set_input_files(
            {"name": "7b.csv", "mimeType": "text/csv", "buffer": data}
        )
        page.get_by_role("button", name="Check the names").click()

    names = "Surname;First name\nO’Brien;Zoë\n" + "\n".join(f"Pupil;{c}" for c in "ABCDEFGHIJKL")
    check(names.encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("CSV UTF-8")
    check(names.encode())
    page.get_by_role("button", name="Make 13 accounts").click()
    code = page.locator(".slips li", has_text="Zoë O'Brien").locator("code").text_content()
    for paper in ("A4", "Letter"):
        assert [text.count("Works once") for text in texts_of(page.pdf(format=paper))] == [12, 1]
    page.get_by_role("link", name="Go on to 7B").click()
    page.get_by_role("link", name="Set puzzles with a due day").click()
    page.get_by_label("Puzzle 1").select_option("hashi:7")
    page.get_by_role("button", name="Set the puzzles").click()
    expect(page.get_by_role("heading", name="0 of 13 finished")).to_be_visible()

    phone.goto("/accounts/slip/")
    phone.get_by_label("The code on your slip").fill(code.lower())
    phone.get_by_role("button", name="Go on").click()
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_role("button", name="Choose your password").click()
    phone.get_by_role("region", name="Set puzzles").get_by_role("link", name="Hashi").click()
    Board(phone)
    phone.reload()
    board = Board(phone)
    board.press("give-up")
    with phone.expect_response("**/api/solve/"):
        board.press("show-answer")
    phone.get_by_role("link", name="Back to the set").first.click()
    expect(phone.locator(".own-go")).to_contain_text("Gave up")

    page.reload()
    expect(page.get_by_role("row", name="Zoë")).to_contain_text("Gave up")
    assert_accessible(page)
