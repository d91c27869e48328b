"""Cuts puzzles from rounds of patience."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from math import fsum
from typing import Any, NamedTuple

from games.engine.game import AnyRules, Move
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.playing import play
from games.engine.patience.rules import DEAL, AnyPatience
from games.engine.puzzles.proving import Candidate, Step, TooLarge, Way, candidate_at, pick, proven
from games.engine.puzzles.puzzle import Puzzle, ideas_of
from games.engine.puzzles.trying import Attempt
from games.engine.record import AnyRecord, Record

_MOST_POSITIONS = 1200
_NEARLY_WON = 2
_APPEAL_OF_AN_EARLY_DEAL = 0.1
_DIGITS = 12


class _Outcomes(NamedTuple):
    shows_cards: bool
    states: list[Any]
    """All equally likely."""


class FairSearch:
    def __init__(self, rules: AnyPatience) -> None:
        self.rules: AnyRules = rules
        self.cards_left = rules.cards_left
        self.endings = needed(parts_of(rules).endings)()
        self.key, self.label = self.endings.key, self.endings.label
        self._values: dict[Hashable, float] = {}
        self._lines: dict[Hashable, tuple[int, int, tuple[str, ...]]] = {}
        self._outcomes, self._ideas = cache(self._outcomes_of), cache(self._ideas_of)

    @property
    def positions(self) -> int:
        return len(self._values)

    def ideas(self, state: Any, right: Move, wrong: Move) -> list[str]:
        return self._ideas(state, right, wrong)

    def is_dull(self, way: Way) -> bool:
        return self.endings.is_dull(self.rules, way[0][0], [move for _, move in way])

    def chances(self, state: Any) -> dict[Move, float]:
        return {move: round(self._worth(state, move), 6) for move in self._outcomes(state)}

    def step(self, state: Any, move: Move) -> Step:
        shows_cards, (after, *_) = self._outcomes(state)[move]
        return Step((), after if not shows_cards and self._outcomes(after) else None)

    def line(self, state: Any, move: Move) -> Sequence[Move]:
        shows_cards, (after, *_) = self._outcomes(state)[move]
        return () if shows_cards else self._line(after)[2]

    def simple_move(self, state: Any) -> Move:
        return self.endings.greedy(self.rules, state)

    def appeal(self, state: Any, move: Move) -> float:
        if self._is_idle(state, move):
            return 0
        return _APPEAL_OF_AN_EARLY_DEAL if move == DEAL != self.simple_move(state) else 1

    def _ideas_of(self, state: Any, right: Move, wrong: Move) -> list[str]:
        return ideas_of(self.endings.ideas, self.rules, self.rules.view(state), right, wrong)

    def _outcomes_of(self, state: Any) -> dict[Move, _Outcomes]:
        found = {}
        for move in self.rules.legal_moves(state):
            orders = list(self.endings.orders(state, move))
            after = [self.rules.apply(order, move) for order in orders or [state]]
            found[move] = _Outcomes(bool(orders), after)
        return found

    def _is_idle(self, state: Any, move: Move) -> bool:
        return bool(self.key(self._outcomes(state)[move].states[0]) == self.key(state))

    def _worth(self, state: Any, move: Move) -> float:
        states = self._outcomes(state)[move].states
        return round(fsum(map(self._value, states)) / len(states), _DIGITS)

    def _value(self, state: Any) -> float:
        if (key := self.key(state)) not in self._values:
            moves = self._outcomes(state)
            best = float(not moves and self.rules.status(state) == "won")
            for move in moves:
                if best < 1 and not self._is_idle(state, move):
                    best = max(best, self._worth(state, move))
            self._values[key] = best
        return self._values[key]

    def _line(self, state: Any) -> tuple[int, int, tuple[str, ...]]:
        """Of the best lines the one that leaves the fewest cards, and of those the shortest."""
        if (key := self.key(state)) not in self._lines:
            lines, best = [], round(self._value(state), 6)
            for move, chance in self.chances(state).items():
                if chance == best and not self._is_idle(state, move):
                    shows_cards, (after, *_) = self._outcomes(state)[move]
                    here = self.cards_left(state), 0, ()
                    left, length, rest = here if shows_cards else self._line(after)
                    lines.append((left, length + 1, (move, *rest)))
            self._lines[key] = min(lines, default=(self.cards_left(state), 0, ()))
        return self._lines[key]


def cut(rules: AnyPatience, thorough: bool, deal: int) -> list[Puzzle]:
    """All puzzles of a round if `thorough`, and else one at most."""
    endings = needed(parts_of(rules).endings)()
    played = play(rules, endings.players[deal // 3 % len(endings.players)], deal)
    if played.cards_left > _NEARLY_WON:
        return []
    candidates = _candidates(rules, Record(rules, deal, played.moves))
    if thorough:
        return list(map(proven, candidates))
    if (puzzle := pick(candidates, deal)) is None:
        return []
    start, moves = Attempt.at(rules, puzzle).solution
    return [] if endings.is_no_puzzle(rules, start.state, moves) else [puzzle]


def _candidates(rules: AnyPatience, record: AnyRecord) -> Iterator[Candidate]:
    """Walks back from the end of a round, for as long as the search reaches."""
    search = FairSearch(rules)
    with suppress(TooLarge):
        for place, state in reversed(list(enumerate(record.states()))):
            if not search.endings.is_late(state) or search.positions > _MOST_POSITIONS:
                return
            if rules.legal_moves(state)[1:] and (one := candidate_at(search, record.until(place))):
                yield one
