"""Puzzles of the games in which moves can go to and fro: go on until the danger has passed.

Harmless sidesteps reach thousands of positions, so a proof has only those that a right step
forward needs. The table's automatic moves are the replies.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from typing import Any

from games.engine.game import Move
from games.engine.patience.endings import BuildingEndings
from games.engine.patience.rules import DEAL, AnyPatience
from games.engine.puzzles.proving import Step, TooLarge, Way, candidate_at, proven
from games.engine.puzzles.puzzle import Puzzle, ideas_of
from games.engine.record import AnyRecord

_MOST_SIDESTEPS, _REFUTING_MOVES = 100, 5
_APPEAL_OF_A_SIDESTEP = 0.1


class BuildingSearch:
    lengths = range(1, 13)

    def __init__(self, rules: AnyPatience, endings: BuildingEndings[Any]) -> None:
        self.rules, self.endings = rules, endings
        self.key, self.label = endings.key, endings.label
        self._chance, self.chances = cache(self._exact_chance), cache(self._kept_chances)
        self.simple_move = cache(partial(endings.greedy, rules))
        self._rest = cache(partial(endings.rest, rules))
        self._ways: dict[Hashable, tuple[Move, ...]] = {}

    def puzzles(self, record: AnyRecord) -> Iterator[Puzzle]:
        for at, state in enumerate(list(record.states())[:-1]):
            if self.endings.is_late(state) and not self.rules.automatic_move(state):
                with suppress(TooLarge):
                    if self._is_risky(state) and (one := candidate_at(self, record.until(at))):
                        yield proven(one)

    def ideas(self, state: Any, right: Move, wrong: Move) -> list[str]:
        return ideas_of(self.endings.ideas, self.rules, self.rules.view(state), right, wrong)

    def is_dull(self, way: Way) -> bool:
        """Far more leafing through the stock than play."""
        return sum(move == DEAL for _, move in way) > len(way) * 3 / 4

    def step(self, state: Any, move: Move) -> Step:
        replies, after = self._settled(state, move)
        if not self._solves(state, move):
            return Step(replies, after)
        return Step((*replies, *(self._rest(after) if after else ())), None)

    def line(self, state: Any, move: Move) -> Sequence[Move]:
        """After a right move the shortest way to solve it; after a wrong one, simple play."""
        if not self._loses(state, move):
            return () if self._solves(state, move) else self._way(self._settled(state, move)[1])
        way = islice(self._simple_way(state, move), _REFUTING_MOVES)
        return [one for at, move in way for one in (move, *self._settled(at, move)[0])][1:]

    def appeal(self, state: Any, move: Move) -> float:
        """A right move that only goes round in a circle neither solves a puzzle nor misses it."""
        if not self._loses(state, move):
            is_nearer = len(self.line(state, move)) < len(self._way(state))
            return is_nearer or self.endings.is_progress(state, move)
        is_tempting = move == self.simple_move(state) or self.endings.is_tempting(state, move)
        return 1 if is_tempting else _APPEAL_OF_A_SIDESTEP

    def _exact_chance(self, state: Any, move: Move | None) -> float:
        if (chance := self.endings.chance(self.rules, state, move)) is None:
            raise TooLarge
        return round(chance, 6)

    def _kept_chances(self, state: Any) -> dict[Move, float]:
        needed = {self.simple_move(state), *self._preparing(state)}
        return {
            move: self._chance(state, move)
            for move in self.rules.legal_moves(state)
            if move in needed or self.endings.is_progress(state, move) or self._loses(state, move)
        }

    def _loses(self, state: Any, move: Move) -> bool:
        return self._chance(state, move) < self._chance(state, None)

    def _right(self, state: Any) -> list[Move]:
        return [move for move in self.rules.legal_moves(state) if not self._loses(state, move)]

    def _preparing(self, start: Any) -> set[Move]:
        """The first moves of the shortest ways to a right step forward."""
        level, seen = {start: set[Move]()}, {start}
        while level and len(seen) <= _MOST_SIDESTEPS:
            found, following = list[set[Move]](), dict[Any, set[Move]]()
            for state, firsts in level.items():
                for move in self._right(state):
                    after = self._settled(state, move)[1]
                    if not after or self.endings.is_progress(state, move):
                        found.append(firsts or {move})
                    elif after not in seen:
                        following.setdefault(after, set()).update(firsts or {move})
            if found:
                return set().union(*found)
            level, seen = following, seen | following.keys()
        raise TooLarge

    def _settled(self, state: Any, move: Move) -> Step:
        """No state if the round has ended, or an unseen card shows."""
        replies, after = list[Move](), self.rules.apply_legal(state, move)
        while not self.endings.shows_a_card(state, after) and self.rules.status(after) == "playing":
            if not (reply := self.rules.automatic_move(after)):
                return Step(replies, after)
            replies.append(reply)
            after = self.rules.apply_legal(after, reply)
        return Step(replies, None)

    def _simple_way(self, state: Any, move: Move) -> Iterator[tuple[Any, Move]]:
        """This move and simple play, until a position comes again."""
        seen = set()
        while state and self.key(state) not in seen:
            seen.add(self.key(state))
            yield state, move
            state = self._settled(state, move).state
            move = state and self.simple_move(state)

    def _is_risky(self, start: Any) -> bool:
        """Whether the simple player slips with its next step forward, or on the way there."""
        for state, move in self._simple_way(start, self.simple_move(start)):
            if self._loses(state, move):
                return True
            if self.endings.is_progress(state, move):
                break
        return False

    def _solves(self, state: Any, move: Move) -> bool:
        after = self._settled(state, move).state
        return not after or (self.endings.is_progress(state, move) and not self._is_risky(after))

    def _way(self, start: Any) -> tuple[Move, ...]:
        """The player's fewest moves that solve the puzzle."""
        ways: list[tuple[Any, tuple[Move, ...]]] = [(start, ())]
        seen = {key := self.key(start)}
        while key not in self._ways:
            state, way = ways.pop(0)
            for move in (one for one in self.chances(state) if not self._loses(state, one)):
                if self._solves(state, move):
                    self._ways.setdefault(key, (*way, move))
                elif self.key(after := self._settled(state, move).state) not in seen:
                    seen.add(self.key(after))
                    ways.append((after, (*way, move)))
        return self._ways[key]
