"""A record with undo, redo and a restart that undo takes back."""

from dataclasses import dataclass, replace
from functools import cached_property

from games.engine.actions import Action, Word
from games.engine.errors import IllegalMove
from games.engine.game import Move
from games.engine.notation import MAX_MOVES
from games.engine.patience.rules import DEAL, AnyPatience
from games.engine.record import Record

RESTART = Word.RESTART.value


@dataclass(frozen=True)
class Round:
    rules: AnyPatience
    deal: int
    steps: tuple[str, ...] = ()
    """Moves and restarts; those from `cursor` on have been undone."""
    cursor: int = 0

    @cached_property
    def record(self) -> Record[AnyPatience]:
        return Record(self.rules, self.deal, self.steps[self._attempt_start() : self.cursor])

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    @property
    def just_restarted(self) -> bool:
        return self.can_undo and self.steps[self.cursor - 1] == RESTART

    def check(self) -> None:
        """Raises unless the steps up to the cursor can be played."""
        if not 0 <= self.cursor <= len(self.steps):
            raise ValueError("cursor outside the steps")
        self.rules.status(self.record.state)

    def act(self, text: str, *, automatic: bool = False, along: tuple[Move, ...] = ()) -> "Round":
        """Plays a move, `undo`, `redo` or `restart`.

        With `automatic`, a move and the automatic moves around it are done and undone as one.
        `along` is a solution from the start: no automatic move leaves it.
        """
        word = Action.read(text).word
        if word == RESTART:
            return self._restart()
        if word in (Word.UNDO, Word.REDO):
            step = -1 if word == Word.UNDO else 1
            return self._travel(step, automatic or self._travel(step, False)._is_finishing)
        start = self.opened(along) if automatic else self
        if automatic and self.rules.read_move(text) == DEAL:
            start = start._tidied(along)
        played = start._add(start.record.play(text).moves[-1])
        return played._tidied(along) if automatic or played._is_finishing else played

    def opened(self, along: tuple[Move, ...] = ()) -> "Round":
        """With the automatic moves of the opening, which are stored only with the first move."""
        return self if self.record.moves else self._tidied(along)

    @property
    def _is_finishing(self) -> bool:
        return self.rules.finishes_itself(self.record.state)

    def _tidied(self, along: tuple[Move, ...]) -> "Round":
        played = self
        while len(moves := played.record.moves) < MAX_MOVES and (move := played._automatic()):
            if along[: len(moves)] == moves and along[len(moves) :][:1] not in ((), (move,)):
                break
            played = played._add(move)
        return played

    def _attempt_start(self) -> int:
        done = self.steps[: self.cursor]
        return len(done) - done[::-1].index(RESTART) if RESTART in done else 0

    def _automatic(self) -> str | None:
        return self.rules.automatic_move(self.record.state)

    def _add(self, step: str) -> "Round":
        return replace(self, steps=(*self.steps[: self.cursor], step), cursor=self.cursor + 1)

    def _travel(self, direction: int, automatic: bool) -> "Round":
        if not 0 <= self.cursor + direction <= len(self.steps):
            raise IllegalMove("nothing-to-undo" if direction < 0 else "nothing-to-redo")
        moved = replace(self, cursor=self.cursor + direction)
        while automatic and moved.record.moves and moved.can_redo:
            if moved.steps[moved.cursor] != moved._automatic():
                break
            moved = replace(moved, cursor=moved.cursor + direction)
        if automatic and moved._is_in_opening():
            return moved._past_opening(direction)
        moved.check()
        return moved

    def _is_in_opening(self) -> bool:
        """Whether all moves so far were automatic, and a move of the player's follows them."""
        moves = self.record.moves
        opening = replace(self, cursor=self._attempt_start()).opened().record.moves
        return bool(moves) and moves == opening and self.can_redo

    def _past_opening(self, direction: int) -> "Round":
        if direction < 0:
            return replace(self, cursor=self._attempt_start())
        return self._travel(direction, automatic=True)

    def _restart(self) -> "Round":
        if not self.record.moves:
            raise IllegalMove("nothing-to-restart")
        if self.cursor <= MAX_MOVES:
            return self._add(RESTART)
        # Keeps the history bounded: only the attempt just left can still be taken back.
        moves = self.record.moves
        return Round(self.rules, self.deal, (*moves, RESTART), len(moves) + 1)
