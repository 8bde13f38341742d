"""`python -m tests.formats.fuzzing SEED COUNT`: damage texts, and read them under a memory cap."""

import random
import resource
import sys
import time
from contextlib import suppress

from tests.formats.samples import MATE, PENCIL_GAMES, TEXTS, made
from uo.formats import LONGEST_TEXT, compact, puzz_link, read
from uo.lib.refusal import Refusal

MOST_BYTES = 256 * 2**20
PIECES = [
    *"0123456789azgxXmr/:.,;-+_#?&=%{}[]()\"' \t\n\\é²٣\ud800",
    *["40", "41", "9" * 30, "9" * 5000, "null", "[]", "info:", "pzprv3", "rows", "O-O", "%00"],
]


def damaged(text, others, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 1, 1, 2, 10])
        other = chance.choice(others)
        middles = [chance.choice(PIECES), "", other[chance.randrange(len(other)) :][:30]]
        middle = chance.choice(middles)
        if chance.random() < 0.01:
            middle = (middle or text[start:end])[:30] * 100_000
        text = (text[:start] + middle[: LONGEST_TEXT - 2000] + text[end:])[:LONGEST_TEXT]
    return text


def is_read_or_refused(text):
    try:
        puzzle = read(text).puzzle
    except Refusal as refusal:
        return len(str(refusal).splitlines()) == 1 and len(str(refusal)) < 400
    return read(compact(puzzle)).puzzle == puzzle


def main(seed, count):
    texts = [text for text, _ in TEXTS] + [puzz_link(made(slug).puzzle) for slug in PENCIL_GAMES]
    texts += [MATE, compact(read(MATE).puzzle)]
    with suppress(ValueError):  # macOS
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    chance, slowest = random.Random(seed), (0, "")
    for _ in range(count):
        text, began = damaged(chance.choice(texts), texts, chance), time.process_time()
        assert is_read_or_refused(text), text[:300]
        slowest = max(slowest, (time.process_time() - began, text[:100]))
    print("The slowest took {:.3f} s of CPU: {!a}".format(*slowest))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
