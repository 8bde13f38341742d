"""From a code to a shuffled deck."""

from uo.engines.interface import Made, Slot
from uo.engines.solitaire.position import VARIANTS
from uo.engines.stream import Stream


def shuffle(slot: Slot, code: str) -> Made:
    stream = Stream(f"solitaire|{slot.key}|{code}")
    deck = stream.shuffle(list(range(VARIANTS[slot.key].cards)))
    return Made({"game": "solitaire", "variant": slot.key, "deck": deck}, [])
