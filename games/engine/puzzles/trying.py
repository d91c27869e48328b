"""A try at a puzzle, judged by its proof."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from games.engine.errors import IllegalMove
from games.engine.game import AnyRules, Move
from games.engine.patience.catalog import parts_of
from games.engine.patience.rules import DEAL
from games.engine.puzzles.puzzle import Branch, Puzzle, spelled_out
from games.engine.record import AnyRecord, Record


class Line(NamedTuple):
    start: AnyRecord
    moves: tuple[Move, ...]

    def after(self, moves: int) -> AnyRecord:
        return self.start.play_all(self.moves[:moves])


class Reason(NamedTuple):
    """An idea, and the two moves of one position that it tells apart."""

    idea: str
    right: Move
    wrong: Move
    turn: int
    """Which of the player's own moves it is about, from 1."""
    position: AnyRecord


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    record: AnyRecord
    """The position of the player's next choice, or of the last one."""
    place: int = 0
    """That choice's, in the proof."""
    moves: tuple[Move, ...] = ()
    """The player's own."""
    is_over: bool = False

    @classmethod
    def at(cls, rules: AnyRules, puzzle: Puzzle) -> "Attempt":
        return cls(puzzle, Record(rules, puzzle.deal, tuple(puzzle.moves.split())))

    @property
    def start(self) -> "Attempt":
        return Attempt.at(self.record.rules, self.puzzle)

    @property
    def chances(self) -> dict[Move, float]:
        """Without the harmless sidesteps, which a proof leaves out."""
        moves = self.record.rules.legal_moves(self.record.state)
        choice = self.puzzle.proof[self.place]
        return {move: self._branch(move).chance for move in moves if self.label(move) in choice}

    @property
    def right_moves(self) -> list[Move]:
        return [move for move, chance in self.chances.items() if chance == self.puzzle.chance]

    @property
    def chance(self) -> float:
        return self._branch(self.moves[-1]).chance if self.is_over else self.puzzle.chance

    @property
    def is_solved(self) -> bool:
        return self.is_over and self.chance == self.puzzle.chance

    def play(self, text: str) -> "Attempt":
        """An illegal move or a sidestep is refused, and is no try."""
        if self.is_over:
            raise IllegalMove("round-over")
        move = self.record.play(text).moves[-1]
        if self.label(move) not in self.puzzle.proof[self.place]:
            raise IllegalMove("sidestep")
        moves, leads_to = (*self.moves, move), self._branch(move).leads_to
        if leads_to is None:
            return replace(self, moves=moves, is_over=True)
        return Attempt(self.puzzle, self.record.play_all(self._with_sequel(move)), leads_to, moves)

    @cached_property
    def ending(self) -> Line:
        """The last move of a try that is over, and what comes of it."""
        return Line(self.record, self._with_sequel(self.moves[-1]))

    @cached_property
    def solution(self) -> Line:
        start, last = self.start.record, self.solving
        return Line(start, (last.record.moves + last.ending.moves)[len(start.moves) :])

    @cached_property
    def solving(self) -> "Attempt":
        """This try if it solves the puzzle, and else the shortest that does."""
        tries, seen = [self if self.is_solved else self.start], {0}
        for one in tries:
            if one.is_over:
                return one
            for after in map(one.play, one.right_moves):
                if after.is_over or after.place not in seen:
                    seen.add(after.place)
                    tries.append(after)
        raise AssertionError("the proof has no end")

    def reason(self, wanted: str = "") -> Reason | None:
        """Why a try that is over was missed, or why one of its moves was right.

        The wanted idea comes first. Then, for a solved try, come the puzzle's own.
        """
        if not self.is_solved:
            reasons = list(self._reasons(self.moves[-1]))
            if not reasons and self.moves[-1] == DEAL:
                reasons = [one for move in self.right_moves for one in self._reasons(move)]
            return min(reasons, key=lambda one: one.idea != wanted, default=None)
        ideas, attempt, found = self.puzzle.ideas, self.start, list[Reason]()
        for move in self.moves:
            found += attempt._reasons(move)
            attempt = attempt.play(move)
        ranks = {name: rank for rank, name in enumerate(ideas)} | {wanted: -1}

        def rank(one: Reason) -> tuple[int, bool]:
            return ranks.get(one.idea, len(ideas)), ideas.get(one.idea) != (one.right, one.wrong)

        return min(found, key=rank, default=None)

    def label(self, move: Move) -> str:
        rules = self.record.rules
        endings = parts_of(rules).endings
        return endings().label(move) if endings else move

    def _branch(self, move: Move) -> Branch:
        return self.puzzle.proof[self.place][self.label(move)]

    def _reasons(self, move: Move) -> Iterator[Reason]:
        branch = self._branch(move)
        for idea, label in branch.ideas.items():
            [other] = spelled_out(self.record.rules, self.record.state, [label], self.label)
            is_right = branch.chance == self.puzzle.chance
            right, wrong = (move, other) if is_right else (other, move)
            yield Reason(idea, right, wrong, len(self.moves) + (not self.is_over), self.record)

    def _with_sequel(self, move: Move) -> tuple[Move, ...]:
        state, labels = self.record.play(move).state, self._branch(move).line.split()
        return move, *spelled_out(self.record.rules, state, labels, self.label)
