"""A record with undo, redo and a restart that undo takes back."""

from dataclasses import dataclass, replace
from functools import cached_property

from games.engine.actions import Action, Word
from games.engine.errors import IllegalMove
from games.engine.notation import MAX_MOVES
from games.engine.patience.rules import AnyPatience
from games.engine.record import AnyRecord, Record

RESTART = Word.RESTART.value


@dataclass(frozen=True)
class Round:
    rules: AnyPatience
    deal: int
    steps: tuple[str, ...] = ()
    """Moves and restarts; those from `cursor` on have been undone."""
    cursor: int = 0

    @cached_property
    def record(self) -> AnyRecord:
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

    def act(self, text: str, *, automatic: bool = False) -> "Round":
        """Plays a move, `undo`, `redo` or `restart`.

        With `automatic`, a move and the automatic moves after it are done and undone as one.
        """
        word = Action.read(text).word
        if word == RESTART:
            return self._restart()
        if word in (Word.UNDO, Word.REDO):
            return self._travel(-1 if word == Word.UNDO else 1, automatic)
        played = self._add(self.record.play(text).moves[-1])
        while automatic and len(played.record.moves) < MAX_MOVES and (move := played._automatic()):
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
        moved.check()
        return moved

    def _restart(self) -> "Round":
        if not self.record.moves:
            raise IllegalMove("nothing-to-restart")
        if self.cursor <= MAX_MOVES:
            return self._add(RESTART)
        # Keeps the history bounded: only the attempt just left can still be taken back.
        moves = self.record.moves
        return Round(self.rules, self.deal, (*moves, RESTART), len(moves) + 1)
