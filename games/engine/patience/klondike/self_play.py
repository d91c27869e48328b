"""Teaches Klondike's network by temporal differences, from one turned card to the next."""

import numpy as np

from games.engine.bits import lowest
from games.engine.cards import FULL_PACK
from games.engine.compiled import Array, kernel
from games.engine.patience.card_sets import ALL, BIT_OF, CARDS
from games.engine.patience.kernel_types import Fields, word
from games.engine.patience.klondike import fair_search
from games.engine.patience.klondike.fair_search import NONE, best_option, list_options, turned
from games.engine.patience.klondike.packing import packed_view
from games.engine.patience.klondike.position import Position, stored
from games.engine.patience.klondike.rules import COLUMNS, LAID_OUT, Klondike
from games.engine.patience.network import learn_from_round

ROWS = fair_search.FEATURES.rows
RATE, _TRACE = 0.008, 0.5
ROUNDS = {"standard": 400_000, "draw-three": 500_000}
# Less than a hint looks at, since more rounds teach more than better ones.
_ENOUGH, _SLOTS = 24, 2048


def play_and_learn(rules: Klondike, weights: Array, decks: Array, rate: float) -> int:
    """Plays decks of card indices, learning on the way, and counts the wins."""
    (options, seen), nets = fair_search.new_memory(), np.zeros(LAID_OUT, fair_search.NET)
    hidden, wins = np.zeros((COLUMNS, COLUMNS), np.int64), 0
    for deck in decks.tolist():
        state = rules.start(tuple(FULL_PACK[index] for index in deck))
        for row, pile in zip(hidden, state.face_down, strict=True):
            row[: len(pile)] = [BIT_OF[card] for card in pile]
        layout, start = packed_view(rules, rules.view(state), state.stock)
        turns, won = _play(layout, start, hidden, weights, options, seen[:_SLOTS], nets)
        learn_from_round(weights, nets[:turns], float(won), rate, _TRACE)
        wins += won
    return wins


@kernel
def _play(
    layout: Fields,
    position: Position,
    hidden: Array,
    weights: Array,
    options: Array,
    seen: Array,
    nets: Array,
) -> tuple[int, bool]:
    turns = 0
    while True:
        count, _ = list_options(layout, position, options, seen, word(_ENOUGH))
        best = best_option(layout, options, count, weights, nets[turns])
        if best == NONE or options[best]["home"] == ALL:
            return turns, best != NONE
        position, nets[turns]["chance"] = stored(options[best]), options[best]["chance"]
        fair_search.describe(layout, position, nets[turns])
        turns += 1
        while position.feet > ALL:
            unknown = lowest(position.feet & ~ALL)
            position = turned(layout, position, hidden[unknown - CARDS, layout["depth"][unknown]])
