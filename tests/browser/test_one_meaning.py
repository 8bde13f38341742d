"""The same play gives the same figures, whoever plays it and wherever they are shown."""

import random
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.games.solitaire import play as solitaire
from tests.support.board import Board
from tests.support.pages import sign_in, store
from tests.support.players import todays_name
from tests.support.results import TODAY
from uo.models import Result, User, db
from uo.staff import solves

ONE_DAY = timedelta(days=1)
HASHI_STATS = "/games/hashi/stats/"
UNPLAYED = {
    **dict.fromkeys(["at", "milliseconds", "hints", "mistakes"], 0),
    **dict.fromkeys(["checkpoint", "outcome", "ending"]),
    "format": 1,
    "revision": 9,
    "undos": [],
    "redos": [],
}


@pytest.fixture
def database_kind():
    return "sqlite"


def figures(page, address):
    """Open Stats, and read it once its script has joined in the browser's results."""
    page.goto(address)
    page.wait_for_function(
        "slug => localStorage[`uo:${slug}:stats:seen`]", arg=address.split("/")[2]
    )
    shown = page.locator("#totals, #slot-title, [data-tile]:not([data-tile=rating])")
    return {
        "tiles": [" ".join(text.split()) for text in shown.all_text_contents()],
        "bars": page.locator("#histogram .bar text").all_text_contents(),
        "days": page.locator("#calendar .solved").count(),
    }


def play(app, page, slug, how, seconds, code=None, slot=None, day=None):
    """Finish today's daily, an earlier day's, or the puzzle of a code."""
    if code:
        query = f"?slot={slot}&code={code}"
        size, difficulty = (int(slot), None) if slot.isdigit() else (None, slot)
        name = {"size": size, "difficulty": difficulty, "code": code, "engine": 1}
    else:
        query = f"?day={day}" if day else ""
        [name] = app.test_client().get(f"/games/{slug}/api/daily/{query}").json["puzzles"]
    board = Board.open(page, slug, query)
    if how == "gave up":
        board.press("give-up")
        page.locator('[data-action="show-answer"]').click()
    elif slug == "solitaire":
        answer = solitaire.WINS[slot]["answer"]
        most = len(answer) - 1
        state = solitaire.state_of(answer[:most])
        log = [[0, index, number] for index, number in enumerate(state)]
        user = page.locator("html").get_attribute("data-user")
        key = f"uo:save:solitaire:{slot}:1:{code}" + (f"@{user}" if user else "")
        page.goto("/healthz")  # so that the open board does not save over it
        store(page, key, UNPLAYED | {"state": state, "log": log})
        board = Board.open(page, slug, query)
        board.think(seconds)
        solitaire.solve(board, solitaire.deal(slot), answer, most)
    else:
        if how == "hinted":
            board.press("hint")
        board.solve(app, slug, name, seconds)
    expect(page.locator("#afterwards")).not_to_have_attribute("hidden", "")
    wait_until_sent(page)


def wait_until_sent(page):
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => /outbox/.test(key))")


@pytest.mark.thorough
def test_a_guest_and_an_account_get_the_same_figures(app, ada, new_device, clock):
    draws = random.Random(3)
    quick, slow = (lambda: draws.randrange(40, 60)), (lambda: draws.randrange(100, 280))
    winnable = solitaire.WINS["freecell"]["order"]["code"]
    history = [
        [
            ("hashi", "hinted", quick()),
            ("hashi", "unaided", slow(), "ABCDEF", "10"),
            ("chess", "unaided", slow()),
            ("solitaire", "gave up", 0, "ABCDEF", "spider-1"),
            ("solitaire", "unaided", slow(), winnable, "freecell"),
        ],
        [
            ("hashi", "gave up", 0),
            ("hashi", "unaided", slow(), None, None, TODAY - 4 * ONE_DAY),
            ("chess", "hinted", quick()),
            ("chess", "gave up", 0, None, None, TODAY - 7 * ONE_DAY),
        ],
    ]
    pages = [new_device(reduced_motion="reduce") for _ in range(2)]
    sign_in(pages[1], "Ada")
    for page in pages:
        page.add_init_script("performance.now = () => 0")  # so that only thinking takes time
    for day, goes in enumerate(history):
        clock.shift(day * ONE_DAY)
        for go in goes:
            for page in pages:
                play(app, page, *go)

    clock.shift(ONE_DAY)
    name = todays_name(ada.client, "chess")
    boards = [Board.open(page, "chess") for page in pages]
    clock.shift(ONE_DAY)
    for board in boards:
        board.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 86_400_000; }")
        expect(board.solve(app, "chess", name, 90)).to_contain_text("late solve")
        wait_until_sent(board.page)

    def agreed(slug, query=""):
        for page in pages:
            page.evaluate("slug => localStorage.removeItem(`uo:${slug}:stats:seen`)", slug)
        guests, accounts = (figures(page, f"/games/{slug}/stats/{query}") for page in pages)
        assert guests == accounts
        return guests["tiles"]

    minutes, seconds = divmod(history[0][1][2], 60)
    assert agreed("hashi")[:2] == ["Hashi in all: 4 played, 3 solved", "7×7"]
    assert f"{minutes}:{seconds:02} best unaided" in agreed("hashi", "?slot=10")
    assert agreed("solitaire")[:2] == ["Solitaire in all: 2 played, 1 won", "FreeCell"]
    assert agreed("chess")[0].endswith("4 played, 3 solved")
    assert "1 missed" in agreed("chess", "?slot=medium")


def test_an_entry_that_does_not_say_if_it_was_aided_leaves_the_best_to_the_browser(page):
    page.goto("/")
    days = {"2026-12-18": {"s": 30, "b": "10"}, "2026-12-24": {"s": 100, "b": "10"}}
    store(page, "uo:dailies", {"items": {"hashi": days}})
    store(page, "uo:hashi:bests", {"10": 100})

    tiles = figures(page, HASHI_STATS)["tiles"]

    assert tiles[2:6] == ["2 played", "2 solved", "1:40 best unaided", "1:05 mean time"]


@pytest.mark.thorough
def test_a_hinted_time_does_not_stand_in_the_way_of_a_new_best(app, page):
    page.goto("/")
    store(page, "uo:dailies", {"items": {"hashi": {"2026-12-24": {"s": 5, "b": "10", "a": True}}}})
    store(page, "uo:hashi:bests", {"10": 500})

    expect(Board.open(page).solve(app)).to_contain_text("A new best")

    page.goto("/dailies/")
    expect(page.locator("#daily-hashi")).to_contain_text("new best")


@pytest.mark.thorough
def test_a_struck_solve_says_so_and_is_out_until_it_is_restored(app, ada, page):
    def rule(ruling):
        with app.app_context():
            ruling(db.session.get(User, ada.id), db.session.query(Result).one())

    sign_in(page, "Ada")
    expect(Board.open(page).solve(app)).to_contain_text("#1of 1")
    rule(solves.strike)

    assert figures(page, HASHI_STATS)["tiles"][2:7] == [
        *("0 played", "0 solved", "– best unaided", "– mean time", "0 day streak in Hashi")
    ]
    sheet = Board.open(page).result()
    expect(sheet).to_contain_text("Staff have struck this solve")
    expect(sheet).not_to_contain_text("midnight")

    rule(solves.restore)
    expect(Board.open(page).result()).to_contain_text("#1of 1")


def test_the_sheet_names_each_streak(app, ada, page, clock):
    for slug in ("galaxies", "aquarium"):
        ada.solve(slug, moves=None)
        clock.shift(ONE_DAY)
    sign_in(page, "Ada")

    sheet = Board.open(page, "chess").solve(app, "chess")

    expect(sheet).to_contain_text("3day streak in any game1day streak in Chess")
