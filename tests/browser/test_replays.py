"""Watching a solve: every game's board, the controls, and looking back over one's own."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.games.solitaire.play import WINS, state_of
from tests.support.board import Board
from tests.support.pages import assert_accessible
from tests.support.players import made_of, timed_log, todays_name
from tests.support.puzzles import each_game
from uo.catalog import GAMES

SMALL_HASHI = {"size": 7, "difficulty": None, "code": "ABCDEF", "engine": 1}
LIT = "#replay-board :is(.is-target, .is-reason)"

# Gives the shapes of the replay's board and of a new one, in any order. The new one shows the
# answer or, given none, all the log but its last move.
_BESIDE_A_NEW_BOARD = """async ([puzzle, answer]) => {
    const { slug, log } = JSON.parse(document.querySelector("#recording").textContent);
    const script = document.querySelector("script[src$='pages/replay.js']").src;
    const { default: game } = await import(new URL(`../games/${slug}/game.js`, script));
    const { stillBoard } = await import(new URL("../kit/board/still.js", script));
    const state = answer ? game.stateOf(puzzle, answer) : game.blank(puzzle);
    if (!answer) for (const [, index, value] of log.slice(0, -1)) state[index] = value;
    const board = stillBoard(game, puzzle);
    board.show(state, Boolean(answer));
    const tells = ({ name, value }) => value && !["id", "clip-path"].includes(name);
    const shapeOf = (element) => [
        element.tagName,
        element.children.length ? "" : element.textContent,
        ...[...element.attributes].filter(tells).map(({ name, value }) => name + value).sort(),
    ].join(" ");
    const shown = ":not([data-faded], [data-faded] *)";
    return [document.querySelector("#replay-board > svg"), board.svg]
        .map((svg) => [...svg.querySelectorAll(shown)].map(shapeOf).sort());
}"""


def as_player(page, player, site):
    cookie = player.client.get_cookie("session")
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": site}])
    return page


def plant(app, player, game):
    """Solve one of a game's puzzles in two minutes, and give its replay's address and answer."""
    if game.engine.knows_answer:
        slot = game.engine.slots[0]
        endless = {**slot._asdict(), "code": "ABCDEFGH"[: game.code_length], "engine": 1}
        name = endless if game.source == "seeded" else todays_name(player, game.slug)
        made = made_of(app, game.slug, name)
        reply = player.solve(game.slug, name)
    else:
        win = next(iter(WINS.values()))
        name = {"size": None, "engine": 1} | win["order"]
        made = made_of(app, game.slug, name) | {"answer": win["answer"]}
        state = state_of(win["answer"])
        log = [[120_000 * (at + 1) // len(state), at, move] for at, move in enumerate(state)]
        reply = player.solve(game.slug, name, answer=win["answer"], moves=log)
    return f"/games/{game.slug}/replay/{reply['replay']}/", made


@pytest.fixture
def watching(phone, ada, site):
    """Ada's phone. With reduced motion, a replay waits to be started."""
    phone.emulate_media(reduced_motion="reduce")
    return as_player(phone, ada, site)


@each_game(GAMES.values())
@pytest.mark.thorough(but=2)
def test_a_replay_ends_on_the_solved_board_and_can_leave_it(app, ada, watching, game):
    path, made = plant(app, ada, game)
    watching.goto(path)
    watching.locator("#replay-position").fill("990")

    watching.get_by_role("button", name="Play", exact=True).tap()

    expect(watching.get_by_role("img", name="The solved board")).to_be_visible()
    expect(watching.locator("#replay-clock")).to_have_text("2:00 / 2:00")
    expect(watching.locator("#replay-toggle")).to_be_in_viewport(ratio=1)
    at_the_end, solved = watching.evaluate(_BESIDE_A_NEW_BOARD, [made["puzzle"], made["answer"]])
    assert at_the_end == solved

    watching.get_by_role("button", name="Previous move").tap()

    stepped_back, unfinished = watching.evaluate(_BESIDE_A_NEW_BOARD, [made["puzzle"], None])
    assert stepped_back == unfinished != solved


def test_keys_step_jump_and_change_speed_and_a_pause_lights_its_deduction(app, ada, watching):
    log = timed_log("hashi", made_of(app, "hashi", SMALL_HASHI), 20)
    slow = [
        [at + (40_000 if number >= 3 else 0), *change] for number, (at, *change) in enumerate(log)
    ]
    reply = ada.solve(name=SMALL_HASHI, seconds=60, moves=slow)
    watching.goto(f"/games/hashi/replay/{reply['replay']}/")
    position, speed = watching.locator("#replay-position"), watching.locator("#replay-speed")
    expect(speed).to_have_value("2")

    for keys, made in ((["End", "ArrowLeft"], len(log) - 1), (["Home", "ArrowRight"], 1)):
        for key in keys:
            watching.keyboard.press(key)
        expect(position).to_have_attribute("aria-valuetext", f"Move {made} of {len(log)}")
    expect(watching.locator("#replay-announcer")).to_contain_text("bridge")

    longest = watching.locator("#replay-pauses button").first
    expect(longest).to_have_text(re.compile(r"^4\d s at 0:0\d$"))
    longest.tap()
    expect(position).to_have_attribute("aria-valuetext", f"Move 3 of {len(log)}")
    expect(watching.locator("#replay-words")).to_contain_text("bridge")
    expect(watching.locator(LIT).first).to_be_attached()
    assert_accessible(watching)

    position.focus()
    for key in ("-", *"+++++", "Space"):
        watching.keyboard.press(key)
    expect(speed).to_have_value("32")
    expect(watching.locator("#replay-clock")).to_have_text("1:00 / 1:00")
    expect(watching.locator(LIT)).to_have_count(0)


def test_todays_is_refused_and_tomorrow_it_opens_after_a_warning(ada, bo, page, site, clock):
    ada.solve()
    as_player(page, bo, site).goto("/games/hashi/boards/")
    page.get_by_role("link", name="2:00").click()
    expect(page.locator("main")).to_contain_text("The replay opens when you have solved it")
    expect(page.locator("svg.board")).to_have_count(0)
    assert_accessible(page)

    clock.shift(timedelta(days=1))
    page.reload()
    expect(page.locator("main")).to_contain_text("will not be timed or rated")
    expect(page.locator("svg.board")).to_have_count(0)
    page.get_by_role("button", name="Watch anyway").click()

    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    page.get_by_role("slider").click()
    expect(page.locator("#replay-clock")).to_have_text(re.compile(r"(0:59|1:00) / 2:00"))


@pytest.mark.thorough
def test_a_guest_sees_where_the_time_went_and_nothing_is_sent(app, phone):
    board = Board.open(phone, query="?slot=7&code=ABCDEF")
    sheet = board.solve(app, name=SMALL_HASHI, seconds=75)
    asked = []
    phone.on("request", lambda request: asked.append(request.url))

    sheet.get_by_role("button", name="Where the time went").click()

    expect(phone.locator("#review [aria-pressed=true]")).to_contain_text("first look")
    expect(phone.locator("#replay-words")).to_contain_text("bridge")
    expect(phone.locator(LIT).first).to_be_attached()
    assert [url for url in asked if "/static/" not in url] == []
    assert_accessible(phone)


def test_a_players_result_sheet_links_to_the_replay(app, ada, watching):
    board = Board.open(watching, query="?slot=7&code=ABCDEF")
    board.solve(app, name=SMALL_HASHI).get_by_role("link", name="Your replay").click()
    expect(watching.get_by_role("heading", name="Ada in 2:")).to_be_visible()
    expect(watching.locator("#replay-board > svg")).to_be_visible()
