"""Trains a game's network and fits its calibration, on shuffles that are not numbered deals."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

import numpy as np

from games.engine.cards import FULL_PACK
from games.engine.compiled import Array
from games.engine.patience import network
from games.engine.patience.advising import advisor_of
from games.engine.patience.calibration import terms
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.playing import play
from games.engine.patience.rules import AnyPatience
from games.engine.record import Record

BATCH = 1000
_SEED = 1
_STRIDE = 10

Sample: TypeAlias = tuple[tuple[float, ...], bool]


def first_weights(rules: AnyPatience, folder: Path) -> Array:
    """A variant begins with what the standard game has learned."""
    if rules.variant != rules.variants[0]:
        return network.aligned(network.weights_of(rules.slug, rules.variants[0], folder))
    return network.untrained(needed(parts_of(rules).self_play)().ROWS, np.random.default_rng(_SEED))


def train(rules: AnyPatience, weights: Array, rounds: int) -> Iterator[float]:
    """Changes the weights at a falling rate, and yields the share won in each batch."""
    self_play, random = needed(parts_of(rules).self_play)(), np.random.default_rng(_SEED)
    for done in range(0, rounds, BATCH):
        packs = np.tile(np.arange(len(FULL_PACK)), (min(BATCH, rounds - done), 1))
        decks = random.permuted(packs, axis=1)
        rate = self_play.RATE * (1 - done / rounds)
        yield self_play.play_and_learn(rules, weights, decks, rate) / len(decks)


def calibration_samples(rules: AnyPatience, rounds: int) -> Iterator[list[Sample]]:
    """For each round that the advisor plays, a few of its open positions and how it ended."""
    advisor, random = advisor_of(rules), np.random.default_rng(_SEED + 1)
    for _ in range(rounds):
        deck = tuple(FULL_PACK[index] for index in random.permutation(len(FULL_PACK)))
        played = play(rules, "advisor", deck)
        states, samples = list(Record(rules, deck, played.moves).states()), []
        # The same stride in every round: a share of its length would give the result away.
        for state in states[random.integers(_STRIDE) : -1 : _STRIDE]:
            view = rules.view(state)
            estimate = advisor.estimate(rules, view)
            if estimate is not None and 0 < estimate < 1:
                samples.append((terms(rules, view, estimate), played.status == "won"))
        yield samples


def fitted_factors(samples: list[Sample]) -> list[float]:
    """Logistic regression by Newton's method, drawn a little towards no correction at all."""
    prior = np.array([0.0, 1, 0, 0])
    inputs = np.array([each for each, _ in samples]).reshape(-1, len(prior))
    won, factors = np.array([won for _, won in samples]), np.zeros(len(prior))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-inputs @ factors))
        slope = inputs.T @ (won - chances) + prior - factors
        curvature = inputs.T * (chances * (1 - chances)) @ inputs + np.eye(len(prior))
        factors += np.linalg.solve(curvature, slope)
    return [round(float(factor), 4) for factor in factors]
