"""A patience round as the session keeps it: one line of text."""

from dataclasses import dataclass, replace

from games.boards.catalog import PATIENCE_GAMES
from games.engine.deals import MAX_DEAL
from games.engine.game import Move
from games.engine.patience.round import RESTART, Round
from games.engine.record import Record

UNDONE, RETRIED, HINTED, PEEKED, TAKEN_OVER = "u", "r", "h", "p", "t"
"""Marks: undo; a restart; a hint; the solver; begun from the moves in a link."""


@dataclass(frozen=True)
class SavedRound:
    id: str
    round: Round
    revision: int = 0
    """Rises with every change to the moves, undo too."""
    marks: str = ""
    last_action: str = ""
    """Tells a request that came twice from a stale one."""
    solution: tuple[Move, ...] = ()
    """A winning line from the start, while the player has asked to see one."""
    level: str = ""
    """The pool that the deal was picked from, if any. Picking looks at the hidden cards."""

    @property
    def next_in_solution(self) -> Move | None:
        played = self.round.record.moves
        on_track = len(played) < len(self.solution) and self.solution[: len(played)] == played
        return self.solution[len(played)] if on_track else None

    @property
    def slug(self) -> str:
        return self.round.rules.slug

    @property
    def public_deal(self) -> int:
        return self.round.deal

    @property
    def is_running(self) -> bool:
        return self.round.record.status == "playing"

    @property
    def is_helped(self) -> bool:
        return any(mark in self.marks for mark in (HINTED, PEEKED, TAKEN_OVER))

    @property
    def is_untouched(self) -> bool:
        return not (self.revision or self.marks)

    def check(self) -> None:
        """Raises unless all of it can be played: also what has been undone, and the solution."""
        play = self.round
        record = start = Record(play.rules, play.deal)
        for step in play.steps:
            record = start if step == RESTART else record.play(step)
        start.play_all(self.solution)
        if not 1 <= play.deal <= MAX_DEAL or len(self.level) > 10:
            raise ValueError("no such deal or level")

    def marked(self, marks: str) -> "SavedRound":
        return replace(self, marks="".join(dict.fromkeys(self.marks + marks)))

    def dump(self) -> str:
        play = self.round
        return (
            f"{play.rules.slug}|{play.rules.variant}|{play.deal}|{self.id}|{self.revision}|"
            f"{self.marks}|{self.last_action}|{play.cursor}|{' '.join(play.steps)}|"
            f"{' '.join(self.solution)}|{self.level}"
        )

    @classmethod
    def load(cls, line: str) -> "SavedRound":
        """Raises ValueError, LookupError or Refusal if the line is damaged."""
        slug, variant, deal, id, revision, marks, last, *rest = line.split("|")
        cursor, steps, solution, level = rest
        rules = PATIENCE_GAMES[slug].rules(variant)
        play = Round(rules, int(deal), tuple(steps.split()), int(cursor))
        play.check()
        return cls(id, play, int(revision), marks, last, tuple(solution.split()), level)
