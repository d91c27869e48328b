"""The best way to the next unknown card: by the network, and late in a round exactly."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.engine.compiled import Array
from games.engine.patience.budget import OutOfBudget
from games.engine.patience.card_sets import ALL, CARDS
from games.engine.patience.kernel_types import Fields
from games.engine.patience.klondike import fair_search
from games.engine.patience.klondike.fair_search import NONE
from games.engine.patience.klondike.position import LAYOUT, Position, is_aligned, settled
from games.engine.patience.klondike.rules import COLUMNS, Klondike
from games.engine.patience.network import weights_of

DOUBT = 0.001
"""How far a chance that is not proven stays from 0 and 1."""
MOST_UNSEEN, MOST_IN_TALON = 5, 8
"""Up to here the search is exact."""
_ENOUGH, _SLOTS, _EXACT_SLOTS, _EXACT_POSITIONS = 200, 1 << 15, 1 << 11, 1500


class Plan(NamedTuple):
    chance: float
    way: list[Position]
    """From the settled start to a card that turns, or to the win. Empty if there is no such way."""
    is_exact: bool
    by_column: tuple[float, ...] = (0,) * COLUMNS
    """Unless it is exact: the chance of the best way that turns a card there."""


def plan_for(rules: Klondike, layout: Fields, position: Position) -> Plan:
    start = settled(layout, position)
    if is_aligned(layout, start):
        start = start._replace(cursor=0)
    return _plan(rules, layout.tobytes(), start)


@lru_cache(maxsize=256)
def _plan(rules: Klondike, packed: bytes, start: Position) -> Plan:
    layout, planner = np.frombuffer(bytearray(packed), LAYOUT)[0], _Planner(rules)
    in_talon = start.waiting & int(layout["talon"])
    if len(_unseen(layout, start)) <= MOST_UNSEEN and in_talon.bit_count() <= MOST_IN_TALON:
        with suppress(OutOfBudget):
            return planner.exact(layout, start)
    options, best, is_all = planner.judged(layout, start, _ENOUGH, _SLOTS)
    if best == NONE:
        return Plan(0 if is_all else DOUBT, [], is_all)
    chance = float(options["chance"][best])
    if options["home"][best] == ALL:
        return Plan(chance, _way(options, best), True)
    turns = options["feet"] >> CARDS + np.arange(COLUMNS)[:, None] & 1
    by_column = np.minimum((turns * options["chance"]).max(axis=1), 1 - DOUBT).tolist()
    return Plan(min(chance, 1 - DOUBT), _way(options, best), False, tuple(by_column))


class _Planner:
    def __init__(self, rules: Klondike) -> None:
        self._weights = weights_of(rules.slug, rules.variant)
        self._net = np.empty(1, fair_search.NET)
        self._options, self._seen = fair_search.new_memory()
        self._chances: dict[Hashable, float] = {}

    def judged(
        self, layout: Fields, start: Position, enough: int, slots: int
    ) -> tuple[Array, int, bool]:
        options = self._options
        count, is_all = fair_search.list_options(layout, start, options, self._seen[:slots], enough)
        best = fair_search.best_option(layout, options, count, self._weights, self._net[0])
        return options[:count].copy(), best, is_all

    def exact(self, layout: Fields, start: Position) -> Plan:
        """Best play over all orders of the unseen cards. The network only decides among equals."""
        options, best, is_all = self.judged(layout, start, _EXACT_SLOTS, _EXACT_SLOTS)
        if not is_all or len(self._chances) > _EXACT_POSITIONS:
            raise OutOfBudget
        chance, guesses = 0.0, options["chance"]
        for at in np.argsort(-guesses, kind="stable")[: np.count_nonzero(guesses)]:
            if (
                chance < 1
                and (found := self._mean(layout, _position(options, at), chance)) > chance
            ):
                chance, best = found, at
        return Plan(chance, _way(options, best), True)

    def _mean(self, layout: Fields, end: Position, to_beat: float) -> float:
        if end.home == ALL:
            return 1.0
        unseen, lost = _unseen(layout, end), 0.0
        for card in unseen:
            shown = np.frombuffer(bytearray(layout.tobytes()), LAYOUT)[0]
            lost += 1 - self._chance(shown, fair_search.turned(shown, end, card))
            if 1 - lost / len(unseen) <= to_beat:
                break
        return round(1 - lost / len(unseen), 12)

    def _chance(self, layout: Fields, position: Position) -> float:
        key = position, *(layout["depth"][card] for card in _members(position.feet))
        if key not in self._chances:
            self._chances[key] = self.exact(layout, position).chance
        return self._chances[key]


def _members(cards: int) -> Iterator[int]:
    while cards:
        yield (cards & -cards).bit_length() - 1
        cards &= cards - 1


def _unseen(layout: Fields, position: Position) -> list[int]:
    return list(_members(position.waiting & ~(position.feet | int(layout["talon"]))))


def _position(options: Array, at: int) -> Position:
    return Position(*options.item(at)[: len(Position._fields)])


def _way(options: Array, at: int) -> list[Position]:
    return [] if at == NONE else [*_way(options, options["parent"][at]), _position(options, at)]
