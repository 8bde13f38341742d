"""Fitting the bidding network to self-play, in rounds that each bid by the last one's model."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from uo.content.euchre import self_play
from uo.content.euchre.self_play import Example
from uo.engines.euchre.bots import bidding
from uo.engines.euchre.bots.bid_model import INPUTS, SCALE, Model
from uo.engines.euchre.cards import DECK
from uo.engines.euchre.hand import Deal
from uo.engines.stream import Stream

ROUNDS = 3
HIDDEN_UNITS = 24
EPOCHS = 14
BATCH = 512
FIRST_STEP = 0.01
WEIGHT_DECAY = 2e-4

Floats = NDArray[np.float64]


def fit(deals: int) -> Iterator[Model]:
    """Yield each round's model. Every round's examples are kept, which stops the bids swinging."""
    value: bidding.Valuer = bidding.by_rule_of_thumb
    stream = Stream("euchre|self-play")
    examples: list[Example] = []
    for _ in range(ROUNDS):
        for _ in range(deals):
            deal = Deal.from_deck(stream.shuffle(list(DECK)), self_play.DEALER)
            examples += self_play.examples(deal, value)
        model = _train(examples)
        value = model.gains
        yield model


def write(model: Model, file: Path) -> None:
    text = json.dumps(model._asdict(), separators=(",", ":"))
    file.write_text(text.replace("],", "],\n") + "\n", encoding="utf-8")


def _train(examples: list[Example]) -> Model:
    """Least squares, by Adam with a step that falls to nothing."""
    dice = np.random.default_rng(0)
    inputs = np.array([each.offer.inputs() for each in examples])
    gains = np.array([(each.with_partner, each.alone) for each in examples], dtype=float)
    weights = [dice.normal(0, 0.2, (INPUTS, HIDDEN_UNITS)), dice.normal(0, 0.2, (HIDDEN_UNITS, 2))]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    batches = [
        batch
        for _ in range(EPOCHS)
        for batch in np.array_split(dice.permutation(len(examples)), len(examples) // BATCH + 1)
    ]
    for step, batch in enumerate(batches):
        slopes = _slopes(weights, inputs[batch], gains[batch])
        for layer, mean, square, slope in zip(weights, means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= FIRST_STEP * (1 - step / len(batches)) * mean / (np.sqrt(square) + 1e-8)
    hidden, outputs = (np.rint(layer * SCALE).astype(int) for layer in weights)
    return Model(hidden.tolist(), outputs.T.tolist())


def _slopes(weights: list[Floats], inputs: NDArray[np.intp], gains: Floats) -> list[Floats]:
    hidden, outputs = weights
    switches = np.zeros((len(inputs), INPUTS))
    np.put_along_axis(switches, inputs, 1, axis=1)
    units = np.maximum(switches @ hidden, 0)
    errors = (units @ outputs - gains) / len(inputs)
    return [
        switches.T @ (errors @ outputs.T * (units > 0)) + WEIGHT_DECAY * hidden,
        units.T @ errors + WEIGHT_DECAY * outputs,
    ]
