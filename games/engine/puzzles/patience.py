"""Cuts puzzles from rounds of patience."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from games.engine.game import Move
from games.engine.patience.catalog import parts_of
from games.engine.patience.endings import BuildingEndings
from games.engine.patience.exact import ExactSearch
from games.engine.patience.parts import needed
from games.engine.patience.playing import play
from games.engine.patience.rules import DEAL, AnyPatience
from games.engine.puzzles.building import BuildingSearch
from games.engine.puzzles.proving import (
    LENGTHS,
    Candidate,
    Step,
    TooLarge,
    Way,
    candidate_at,
    pick,
    proven,
)
from games.engine.puzzles.puzzle import Puzzle, ideas_of
from games.engine.puzzles.trying import Attempt
from games.engine.record import AnyRecord, Record

_MOST_POSITIONS = 1200
_NEARLY_WON = 2
_APPEAL_OF_AN_EARLY_DEAL = 0.1


class FairSearch:
    lengths = LENGTHS

    def __init__(self, rules: AnyPatience) -> None:
        self.rules, self.endings = rules, needed(parts_of(rules).endings)()
        self.exact = ExactSearch(rules, self.endings)
        self.key, self.label = self.endings.key, self.endings.label
        self.chances, self.ideas = cache(self.exact.chances), cache(self._ideas_of)
        self._lines: dict[Hashable, tuple[int, int, tuple[str, ...]]] = {}

    def is_dull(self, way: Way) -> bool:
        return self.endings.is_dull(self.rules, way[0][0], [move for _, move in way])

    def step(self, state: Any, move: Move) -> Step:
        after = self._after(state, move)
        return Step((), after if after is not None and self.rules.legal_moves(after) else None)

    def line(self, state: Any, move: Move) -> Sequence[Move]:
        return () if (after := self._after(state, move)) is None else self._line(after)[2]

    def simple_move(self, state: Any) -> Move:
        return self.endings.greedy(self.rules, state)

    def appeal(self, state: Any, move: Move) -> float:
        if self.exact.is_idle(state, move):
            return 0
        return _APPEAL_OF_AN_EARLY_DEAL if move == DEAL != self.simple_move(state) else 1

    def _ideas_of(self, state: Any, right: Move, wrong: Move) -> list[str]:
        return ideas_of(self.endings.ideas, self.rules, self.rules.view(state), right, wrong)

    def _after(self, state: Any, move: Move) -> Any:
        """None if the move shows unseen cards."""
        shows_cards = any(True for _ in self.endings.orders(state, move))
        return None if shows_cards else self.rules.apply_legal(state, move)

    def _line(self, state: Any) -> tuple[int, int, tuple[str, ...]]:
        """Of the best lines the one that leaves the fewest cards, and of those the shortest."""
        if (key := self.key(state)) not in self._lines:
            lines, best = [], max(self.chances(state).values(), default=0)
            for move, chance in self.chances(state).items():
                if chance == best and not self.exact.is_idle(state, move):
                    after, here = self._after(state, move), (self.rules.cards_left(state), 0, ())
                    left, length, rest = here if after is None else self._line(after)
                    lines.append((left, length + 1, (move, *rest)))
            self._lines[key] = min(lines, default=(self.rules.cards_left(state), 0, ()))
        return self._lines[key]


def search_of(rules: AnyPatience) -> FairSearch | BuildingSearch:
    endings = needed(parts_of(rules).endings)()
    if isinstance(endings, BuildingEndings):
        return BuildingSearch(rules, endings)
    return FairSearch(rules)


def cut(rules: AnyPatience, thorough: bool, deal: int) -> list[Puzzle]:
    """All puzzles of a round if `thorough`, and else one at most."""
    endings = needed(parts_of(rules).endings)()
    rules = replace(rules, variant=endings.variants[deal % len(endings.variants)])
    played = play(rules, endings.players[deal // 3 % len(endings.players)], deal)
    search, record = search_of(rules), Record(rules, deal, played.moves)
    if isinstance(search, BuildingSearch):
        # Klondike's search is dear, and a round that simple play has won seldom holds a slip.
        if rules.hides_cards and played.status == "won":
            return []
        found = [one for one in search.puzzles(record) if not one.retired]
        return found if thorough else sorted(found, key=lambda one: one.rating)[-1:]
    if played.cards_left > _NEARLY_WON:
        return []
    candidates = _candidates(search, record)
    if thorough:
        return list(map(proven, candidates))
    if (puzzle := pick(candidates, deal)) is None:
        return []
    start, moves = Attempt.at(rules, puzzle).solution
    return [] if endings.is_no_puzzle(rules, start.state, moves) else [puzzle]


def _candidates(search: FairSearch, record: AnyRecord) -> Iterator[Candidate]:
    """Walks back from the end of a round, for as long as the search reaches."""
    rules = search.rules
    with suppress(TooLarge):
        for place, state in reversed(list(enumerate(record.states()))):
            if not search.endings.is_late(state) or search.exact.positions > _MOST_POSITIONS:
                return
            if rules.legal_moves(state)[1:] and (one := candidate_at(search, record.until(place))):
                yield one
