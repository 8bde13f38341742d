from tests.support.paths import VECTORS
from tests.support.tools import in_node
from uo.engines.stream import Stream, hash_seed


def sample(seed):
    words, ints = Stream(seed), Stream(seed)
    return {
        "seed": seed,
        "hash": hash_seed(seed),
        "words": [words.word() for _ in range(8)],
        "int_1000": [ints.int(1000) for _ in range(8)],
        "shuffle_0_to_9": Stream(seed).shuffle(list(range(10))),
    }


def test_python_gives_the_vectors():
    assert [sample(vector["seed"]) for vector in VECTORS["stream"]] == VECTORS["stream"]


def test_javascript_gives_the_vectors():
    seeds = [[vector["seed"]] for vector in VECTORS["stream"]]
    assert in_node("tests/engines/probes.js", "sampleStream", seeds) == VECTORS["stream"]


def test_a_fork_ignores_what_its_parent_has_drawn():
    parent = Stream("seed")
    parent.word()
    assert parent.fork("clues").word() == Stream("seed|clues").word()
