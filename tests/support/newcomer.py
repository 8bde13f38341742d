"""A player who knows no game's rules or answers, and has only the coach's words and the picture."""

import math
import re

# What can be seen on the board, in its own units. A press goes to the middle of a shape, unless
# another of its kind lies across that.
_SHAPES = """(board, selector) => {
    const toBoard = board.getScreenCTM().inverse();
    const covers = (shape, point) =>
        shape.isPointInFill?.(point.matrixTransform(shape.getScreenCTM().inverse()));
    const parts = new Map();
    for (const shape of board.querySelectorAll(selector)) {
        const { x, y, width, height } = shape.getBoundingClientRect();
        if (!width) continue;
        const kin = [...board.getElementsByClassName(shape.classList[1])].filter(
            (other) => other !== shape && other.tagName === "polygon",
        );
        const shares = [0.5, 0.4, 0.6, 0.3, 0.7];
        const points = shares.flatMap((across) =>
            shares.map((down) => new DOMPoint(x + across * width, y + down * height)),
        );
        const isClear = (at) => covers(shape, at) && !kin.some((other) => covers(other, at));
        const at = (points.find(isClear) ?? points[0]).matrixTransform(toBoard);
        parts.set(shape.dataset.part ?? shape, { at: [at.x, at.y], text: shape.textContent });
    }
    return [...parts.values()];
}"""

_PRESS = re.compile(
    r"(?P<verb>Tap|Long-press or right-click) (?:the middle of )?(?P<which>the|a|each) "
    r"(?:dashed|ringed|outlined) \w+(?P<twice> twice)?(?:, then press “(?P<key>.+)”)?"
)

_CELLS = """(papers) => papers.flatMap((paper) => {
    const { width, height } = paper.getBBox();
    const toBoard = paper.ownerSVGElement.getScreenCTM().inverse().multiply(paper.getScreenCTM());
    return Array.from({ length: width * height }, (_, cell) => {
        const middle = new DOMPoint((cell % width) + 0.5, Math.floor(cell / width) + 0.5);
        const { x, y } = middle.matrixTransform(toBoard);
        return [x, y];
    });
})"""


def _is_among(point, others):
    return any(math.dist(point, other) < 0.01 for other in others)


class Newcomer:
    def __init__(self, board):
        self.board = board
        self.page = board.page

    @property
    def told(self):
        """The coach's sentence on what to do."""
        return self.board.message.locator("em").inner_text()

    @property
    def reason(self):
        """What the coach says of the position, without the gesture or any remark in passing."""
        return self.board.message.locator("> span").evaluate(
            "words => [...words.childNodes].map((node) => node.data ?? '').join('').trim()"
        )

    def shapes(self, selector):
        return self.board.svg.evaluate(_SHAPES, selector)

    def places(self, selector):
        return [shape["at"] for shape in self.shapes(selector)]

    def press(self, name):
        self.page.locator(".table").get_by_role("button", name=name, exact=True).click()

    def obey(self):
        """Do just what the coach says. Words that mean nothing to a newcomer fail the test."""
        told, targets = self.told, self.places(".is-target")
        if said := _PRESS.match(told):
            assert said["which"] != "the" or len(targets) == 1, told
            for target in targets if said["which"] == "each" else targets[:1]:
                taps = [target] * (2 if said["twice"] else 1)
                self.board.tap(*taps, alternate=said["verb"] != "Tap")
            if said["key"]:
                self.press(said["key"])
        elif said := re.match(r"Press “(.+?)”", told):
            self.press(said[1])
        elif said := re.match(r"Tap the larger dashed number, then (.), then the other", told):
            smaller, larger = sorted(self.shapes(".is-target"), key=lambda tile: int(tile["text"]))
            [sign] = [shape for shape in self.shapes("text") if shape["text"] == said[1]]
            self.board.tap(larger["at"], sign["at"], smaller["at"])
        elif told.startswith("Press that name"):
            name = re.search(r"that was (.+?)\.\s+Press", self.board.message.inner_text())[1]
            self.page.locator("#clues").get_by_role("button", name=re.compile(f"^{name}")).click()
        else:
            self.board.drag(*self._ends_of_drag(told, targets[0]))

    def _ends_of_drag(self, told, target):
        if said := re.match(r"Drag into the dashed cell from the (\d+) next to it", told):
            numbers = [shape["at"] for shape in self.shapes("text") if shape["text"] == said[1]]
            return min(numbers, key=lambda at: math.dist(at, target)), target
        if said := re.match(r"Drag the \w+ on the dashed square to (\w\d)", told):
            return target, self.places(f'[data-part="square:{said[1]}"]')[0]
        said = re.match(r"Drag (?:from )?the lit (\w+) (?:in)?to (?:a|the) dashed", told)
        assert said, f"A newcomer cannot follow: {told}"
        return self.places(f'.is-reason[data-part^="{said[1]}"]')[0], target

    def _parts(self):
        """A grid's cells have no shapes until they are lit."""
        papers = self.board.svg.locator(".grid-paper:has(~ .grid-lines)")
        cells = papers.evaluate_all(_CELLS)
        return cells + self.places("[data-part]")

    def blunder(self, draws):
        """Make a move that nobody asked for: the wrong gesture, place or key."""
        told, targets = self.told, self.places(".is-target")
        elsewhere = draws.choice([at for at in self._parts() if not _is_among(at, targets)])
        if not targets or draws.random() < 0.4:
            self.board.tap(elsewhere)
        elif told.startswith("Drag the"):
            self.board.drag((self.places(".is-reason") + targets)[-1], elsewhere)
        else:
            is_plain = told.startswith("Tap") and "twice" not in told
            self.board.tap(targets[0], alternate=is_plain)
        keys = self.page.locator("#panel button:visible")
        if others := [key for key in keys.all_inner_texts() if key and key not in told]:
            self.press(draws.choice(others))
