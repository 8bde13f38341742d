"""Drawing a puzzle in the editor as a person does, by mouse or by touch."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.puzzles import make, some_codes
from uo import formats
from uo.catalog import GAMES
from uo.engines.grid import cells_by_region, grid_of

EDITED_GAMES = [game for game in GAMES.values() if game.has_editor]


def small(game):
    """A puzzle as the formats give it, and its answer."""
    slot = game.engine.slots[0]
    puzzle, answer = make(game, slot, some_codes(game, slot)[0])
    return formats.read(formats.compact(puzzle)).puzzle, answer


class Editor(Board):
    @classmethod
    def open(cls, page, slug="hashi", puzzle=None):
        page.goto(f"/make/?puzzle={formats.compact(puzzle)}" if puzzle else f"/make/?game={slug}")
        return cls(page)

    def resize(self, width, height):
        self.press("size")
        self.page.locator("#width").select_option(str(width))
        if self.page.locator("#height").is_visible():
            self.page.locator("#height").select_option(str(height))
        self.page.get_by_role("button", name="Change the size").click()

    def write(self, point, key):
        """Select a place, and press a key of the keypad."""
        self.tap(point)
        self.page.locator("#panel").get_by_role("button", name=str(key), exact=True).click()

    def draw(self, puzzle, answer=None):
        """Enter a whole puzzle on a blank draft. Aquarium and Griddles need its answer."""
        self.resize(puzzle["w"], puzzle["h"])
        _DRAWERS[puzzle["game"]](self, puzzle, answer)

    def puzzle(self):
        """Wait for the verdict, and return the puzzle that Play leads to."""
        link = self.page.locator("#play[href]")
        expect(link).to_be_visible()
        return formats.read(
            parse_qs(urlsplit(link.get_attribute("href")).query)["puzzle"][0]
        ).puzzle


def _middle(puzzle, cell):
    return cell % puzzle["w"] + 0.5, cell // puzzle["w"] + 0.5


def _givens(editor, puzzle, _answer):
    for cell, number in enumerate(puzzle["givens"]):
        if number:
            editor.write(_middle(puzzle, cell), number)


def _islands(editor, puzzle, _answer):
    for x, y, number in puzzle["islands"]:
        editor.write((x + 0.5, y + 0.5), number)


def _stones(editor, puzzle, _answer):
    for cell, taps in enumerate(puzzle["givens"]):
        editor.tap(*[_middle(puzzle, cell)] * taps)


def _centres(editor, puzzle, _answer):
    editor.tap(*((x / 2, y / 2) for x, y in puzzle["centers"]))


def _picture(editor, puzzle, answer):
    editor.tap(*(_middle(puzzle, cell) for cell, filled in enumerate(answer) if filled))


def _regions(editor, puzzle, _answer):
    neighbours = grid_of(puzzle["w"], puzzle["h"]).neighbours

    def tour(cell, left):
        left.remove(cell)
        yield cell
        for other in neighbours[cell]:
            if other in left:
                yield from tour(other, left)
                yield cell

    for cells in cells_by_region(puzzle["regions"]):
        editor.drag(*(_middle(puzzle, cell) for cell in tour(cells[0], set(cells))))


def _star_battle(editor, puzzle, answer):
    _regions(editor, puzzle, answer)
    for _ in range(puzzle["stars"] - 1):
        editor.page.get_by_role("button", name="More stars").click()


def _aquarium(editor, puzzle, answer):
    _regions(editor, puzzle, answer)
    for tank in cells_by_region(puzzle["regions"]):
        if wet := [cell for cell in tank if answer[cell]]:
            editor.tap(_middle(puzzle, wet[0]), alternate=True)


_DRAWERS = {
    "aquarium": _aquarium,
    "fillomino": _givens,
    "galaxies": _centres,
    "griddles": _picture,
    "hashi": _islands,
    "star-battle": _star_battle,
    "sudoku": _givens,
    "yin-yang": _stones,
}
