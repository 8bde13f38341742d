"""A guest's Stats in a table game come from the browser."""

from playwright.sync_api import expect

KEEP = """async (results) => {
  const page = document.querySelector("script[src$='table-stats.js']").src;
  const { keepTableResult } = await import(new URL("../kit/scoring/table-results.js", page));
  for (const result of results) keepTableResult("euchre", result);
}"""


def test_a_guests_results_fill_the_tiles_once_each(phone):
    won = {"d": "2026-12-25", "place": 1, "seats": 4, "w": True, "made": 3, "id": "a"}
    lost = {"d": "2026-12-24", "place": 2, "seats": 4, "w": False}
    phone.goto("/games/euchre/stats/")
    expect(phone.get_by_role("link", name="Play Euchre")).to_be_visible()

    phone.evaluate(KEEP, [won, won, lost])
    phone.reload()

    for name, value in {"played": 2, "won": 1, "streak": 1, "place2": 1, "made": 3}.items():
        expect(phone.locator(f"[data-tile={name}] strong")).to_have_text(str(value))
    expect(phone.get_by_role("link", name="Play Euchre")).to_be_hidden()
