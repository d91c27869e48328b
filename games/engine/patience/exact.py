"""The exact chance of each move late in a round, for a player who does not know what is coming."""

from collections.abc import Hashable
from math import fsum, inf
from typing import Any

from games.engine.game import AnyRules, Move
from games.engine.patience.budget import OutOfBudget
from games.engine.patience.endings import Endings

_DIGITS = 12


class ExactSearch:
    """Averages over every order of the unseen cards, and takes the best move after each."""

    def __init__(self, rules: AnyRules, endings: Endings[Any]) -> None:
        self.rules, self.endings, self.key = rules, endings, endings.key
        self._values: dict[Hashable, float] = {}
        self._most = inf

    @property
    def positions(self) -> int:
        return len(self._values)

    def chances(self, state: Any) -> dict[Move, float]:
        return {move: round(self._worth(state, move), 6) for move in self.rules.legal_moves(state)}

    def chances_within(self, positions: int, state: Any) -> dict[Move, float]:
        """Raises OutOfBudget, and then forgets all, so that no later answer depends on it."""
        self._most = self.positions + positions
        try:
            return self.chances(state)
        except OutOfBudget:
            self._values.clear()
            raise

    def is_idle(self, state: Any, move: Move) -> bool:
        return bool(self.key(self.rules.apply(state, move)) == self.key(state))

    def _worth(self, state: Any, move: Move, start: Hashable = None) -> float:
        """Nothing, if the move leads back to `start`."""
        orders = [*self.endings.orders(state, move)] or [state]
        afters = [self.rules.apply_legal(one, move) for one in orders]
        keys = list(map(self.key, afters))
        if keys[0] == start:
            return 0
        return round(fsum(map(self._value, afters, keys)) / len(keys), _DIGITS)

    def _value(self, state: Any, key: Hashable) -> float:
        if (best := self._values.get(key)) is None:
            if self.positions >= self._most:
                raise OutOfBudget
            moves = self.rules.legal_moves(state)
            best = float(not moves and self.rules.status(state) == "won")
            for move in moves:
                if (best := max(best, self._worth(state, move, key))) == 1:
                    break
            self._values[key] = best
        return best
