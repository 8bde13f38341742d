"""Playing at Euchre's table as a person does."""

from tests.support.pages import stored

CARDS = "#hand button"
PLAYABLE = "#hand [aria-disabled=false]"
CHOICE = f"#table:not([aria-busy]) :is({PLAYABLE}, #bids button, #choices > button):visible"

# Cuts the pauses between scenes short. Polls, which wait for whole seconds, keep their pace.
HURRY = """{
    const wait = setTimeout;
    window.setTimeout = (act, ms) => wait(act, ms % 1000 ? ms / 100 : ms);
}"""


def hurry(page):
    page.context.add_init_script(HURRY)
    return page


def poll_at_once(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cards_in(page, selector=CARDS):
    return page.locator(selector).evaluate_all("cards => cards.map((card) => card.dataset.key)")


def view_from(page):
    """Ask the server for what the page's seat may see."""
    site, table = page.url.rstrip("/").split("/tables/")
    seats = stored(page, "uo:euchre:seats") or []
    tokens = {held["table"]: held["token"] for held in seats}
    headers = {"X-Seat": tokens.get(table, "")}
    # gunicorn may close an idle connection just as it is used again.
    return page.request.get(f"{site}/api/tables/{table}/", headers=headers, max_retries=2).json()
