"""What the page of a puzzle says: the task, the verdict, and why."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from games.boards.catalog import GAMES
from games.boards.training import IdeaText
from games.boards.wording.figures import percent
from games.boards.wording.hints import idea_words
from games.boards.wording.sentences import sentence
from games.engine.game import Move
from games.engine.patience.catalog import parts_of
from games.engine.patience.endings import BuildingEndings, Endings, Memory
from games.engine.patience.parts import needed
from games.engine.patience.rules import DEAL, AnyPatience
from games.engine.puzzles.puzzle import level_of
from games.engine.puzzles.trying import Attempt, Line, Reason
from games.engine.record import AnyRecord
from games.engine.tricks.ideas import ideas_in_view, richest_lost_trick
from games.engine.tricks.pack import ALL_AUGEN, augen
from games.engine.tricks.settlement import WINNING_AUGEN
from games.play.addresses import address, deal_address
from games.trainer import library, tries
from games.trainer.views.tables import TrainerTable, TrickTable, table_for
from games.web.notices import Notice


@dataclass
class Page(ABC):
    attempt: Attempt
    standing: tries.Standing
    idea: str = ""
    """The idea that the player has asked to practise."""
    solution_at: int | None = None
    """The place in the solution, while that is shown."""
    ending_at: int | None = None
    """The place in what comes of the last move, once the player steps through it."""

    def __post_init__(self) -> None:
        self.puzzle, self.start = self.attempt.puzzle, self.attempt.start
        self.rules, self.game = self.start.record.rules, GAMES[self.standing.slug]
        self.seat = self.rules.mover(self.start.record.state)
        self.is_over = self.attempt.is_over or self.solution_at is not None
        self.is_solved = self.attempt.is_solved
        self.shows_solution = self.solution_at is not None or self.is_solved

    @property
    def address(self) -> str:
        query: dict[str, Any] = {"idea": self.idea, "moves": ",".join(self.attempt.moves)}
        if self.attempt.moves and not self.is_over:
            query["by"] = self.mark
        if self.solution_at is not None:
            query["show"] = f"solution-{self.solution_at}"
        elif self.ending_at is not None:
            query["show"] = f"ending-{self.ending_at}"
        return address("puzzle", self.game.slug, self.puzzle.id, **query)

    @property
    def mark(self) -> str:
        """Tells the player's own address from a friend's."""
        whose = f"{self.standing.player} {self.game.slug} {self.puzzle.id}"
        return blake2b(whose.encode(), digest_size=3).hexdigest()

    @property
    def next_address(self) -> str:
        return address("puzzles", self.game.slug, idea=self.idea, after=self.puzzle.id)

    @property
    def round_address(self) -> str:
        record = self.start.record
        return deal_address(self.rules, self.puzzle.deal, record.moves, seat=self.seat)

    @property
    def label(self) -> str:
        if tries.puzzle_of(timezone.localdate())[:2] == (self.game, self.puzzle.id):
            return _("Puzzle of the day")
        if not self.is_over and self.puzzle.id in self.standing.tries:
            return _("repetition")
        return (_("easy"), _("medium"), _("hard"))[level_of(self.puzzle.rating)]

    @cached_property
    def line(self) -> Line:
        return self.attempt.solution if self.shows_solution else self.attempt.ending

    @property
    def length(self) -> int:
        return len(self.line.moves)

    @property
    def place(self) -> int:
        wanted = self.solution_at if self.shows_solution else self.ending_at
        if wanted is None:
            wanted = self.length if self.is_solved else 1
        return min(wanted, self.length)

    @property
    def steps(self) -> dict[str, str]:
        name = "solution" if self.shows_solution else "ending"
        places = {"back": self.place - 1, "next": self.place + 1}
        return {way: f"{name}-{at}" for way, at in places.items() if 0 <= at <= self.length}

    def table(self, notice: Notice, seen: int | None = None) -> TrainerTable:
        record = self.attempt.record
        if self.is_over:
            record = self.line.after(self.place)
            notice = Notice(advised=self._coming, error=notice.error)
        options = {
            "notice": notice,
            "is_playing": not self.is_over,
            "seat": self.seat,
            "seen": seen,
        }
        # A stray tap on the stock must not cost the one try that is rated.
        is_rated = self.puzzle.id not in self.standing.tries
        asks = is_rated and self.attempt.moves[-1:] != (DEAL,)
        return table_for(self.rules).at(record, shows_all=True, asks_before_dealing=asks, **options)

    @property
    def task(self) -> str:
        return _("Right. Go on.") if self.attempt.moves else self._goal()

    @property
    def verdict(self) -> str:
        """On the player's own last move."""
        facts = {"best": percent(self.puzzle.chance), "chance": percent(self.attempt.chance)}
        if self.shows_solution:
            best = "" if self.puzzle.chance == 1 else _("The best chance: %(best)s.") % facts
            if not self._reason:
                return best
            key = self._reason.right, self._reason.wrong
            facts["right"], facts["wrong"] = map(self.game.layout.describe, key)
            words = _("Move %(turn)s: “%(right)s”, not “%(wrong)s”.")
            return words % (facts | {"turn": self._reason.turn}) + f" {best}"
        facts["move"] = self.game.layout.describe(self.attempt.moves[-1])
        if self.attempt.chance == 0:
            return _("After “%(move)s” there is no win.") % facts
        return _("“%(move)s” leaves a chance of %(chance)s instead of %(best)s.") % facts

    @property
    def caption(self) -> str:
        """On the position that is shown."""
        record = self.line.after(self.place)
        if self._coming and self.place == self.length:
            is_told = self.is_solved or (self.attempt.chance == 0 and not self.shows_solution)
            return "" if is_told else _("Now the cards that are dealt decide.")
        if self.shows_solution and self._reason and self._reason.position.moves == record.moves:
            return ""  # The verdict names the move that comes.
        return self._next_up(record) if self._coming else self._outcome(record)

    @property
    def told_idea(self) -> dict[str, Any]:
        name = self._reason.idea if self._reason else ""
        text = self.game.training.ideas.get(name) or IdeaText(
            _("Count it through"),
            _("No rule of thumb helps here: only what follows shows the difference."),
        )
        return {"text": text, "tip": library.tip_of(self.game, name)}

    @property
    def chances(self) -> list[tuple[str, float, bool]]:
        """Where the player went wrong, or else at the start; the best first."""
        went_wrong = self.attempt.is_over and not self.is_solved
        choice = self.attempt if went_wrong else self.start
        own = self.attempt.moves[-1:] if went_wrong else self.attempt.moves[:1]
        moves = {choice.label(move): move for move in (*reversed(choice.chances), *own)}.values()
        rows = [(self.game.layout.describe(m), choice.chances[m], m in own) for m in moves]
        return sorted(rows, key=lambda row: -row[1])

    @property
    def was_rated(self) -> bool:
        """Whether the rating's latest change came from this puzzle, and no try has followed."""
        latest = next(reversed(self.standing.tries.values()), None)
        is_first = latest and latest.puzzle == self.puzzle.id and latest.first == latest.last
        return bool(latest and is_first and latest.solved == self.is_solved)

    @property
    def gain(self) -> int:
        return self.standing.rating - self.standing.history[-2]

    @cached_property
    def _reason(self) -> Reason | None:
        return (self.attempt.solving if self.shows_solution else self.attempt).reason(self.idea)

    @property
    def _coming(self) -> Move:
        return self.line.moves[self.place] if self.place < len(self.line.moves) else ""

    @abstractmethod
    def _goal(self) -> str: ...

    @abstractmethod
    def _next_up(self, shown: AnyRecord) -> str: ...

    @abstractmethod
    def _outcome(self, shown: AnyRecord) -> str: ...


class PatiencePage(Page):
    rules: AnyPatience

    @property
    def length(self) -> int:
        """A last move that would show unseen cards is told, and not made."""
        return super().length - (self.line.moves[-1] == DEAL and bool(self._memory.unseen))

    @property
    def told_idea(self) -> dict[str, Any]:
        told = super().told_idea
        if reason := self._reason:
            view = self.rules.view(reason.position.state)
            words = idea_words(self.rules, view, reason.idea, reason.right, reason.wrong)
            told["text"] = told["text"]._replace(sentence=words)
        return told

    def _goal(self) -> str:
        if self._memory.unseen:
            return _("Make your chance to win as high as it can be before you go to the stock.")
        if self._memory.face_down:
            variant = self.game.texts.variants[self.rules.variant].name
            words = _("Play on without losing any of your chance to win. Variant: “%(name)s”.")
            return words % {"name": variant}
        return _("This round can still be won. Find the way.")

    def _next_up(self, shown: AnyRecord) -> str:
        return _("Next: %(move)s.") % {"move": self.game.layout.describe(self._coming)}

    def _outcome(self, shown: AnyRecord) -> str:
        if left := self.rules.cards_left(shown.state):
            # Where moves go to and fro, a line shows simple play, and stops early.
            is_best = not isinstance(self._endings, BuildingEndings)
            words = _("The best ending: %(left)s.") if is_best else ""
            return words % {"left": self.game.texts.left_over(left)}
        return "" if self.is_solved else _("The round is won.")

    @property
    def _endings(self) -> Endings[Any]:
        return needed(parts_of(self.rules).endings)()

    @cached_property
    def _memory(self) -> Memory:
        return self._endings.memory(self.start.record.state)


class TrickPage(Page):
    @property
    def task(self) -> str:
        leads = not self.attempt.record.state.course.trick.cards
        return f"{super().task} " + _("Lead a card.") if leads else super().task

    @property
    def told_idea(self) -> dict[str, Any]:
        has_idea = (self._reason and self._reason.idea) or self.shows_solution
        return super().told_idea if has_idea else {"text": self._what_it_costs}

    def _goal(self) -> str:
        if self.seat == self.start.record.state.course.soloist:
            return _("You play alone. Reach %(augen)s card points against the best defence.") % {
                "augen": WINNING_AUGEN
            }
        return _("You defend. Get your side to %(augen)s card points.") % {
            "augen": ALL_AUGEN - WINNING_AUGEN + 1
        }

    def _next_up(self, shown: AnyRecord) -> str:
        name = self._table(shown).drawn.names[shown.state.course.turn]
        move = self.game.layout.describe(self._coming)
        return _("Next (%(name)s): %(move)s.") % {"name": name, "move": move}

    def _outcome(self, shown: AnyRecord) -> str:
        own, others = self._table(shown).augen
        if own >= WINNING_AUGEN:
            return _("The soloist has %(augen)s card points, and wins.") % {"augen": own}
        return _("The defence has %(augen)s card points, and wins.") % {"augen": others}

    @property
    def _what_it_costs(self) -> IdeaText:
        """For a wrong card that no proven idea speaks against: the worst trick that follows."""
        state, wrong = self.attempt.record.state, self.attempt.moves[-1]
        view, right = self.rules.view(state, self.seat), self.attempt.right_moves[0]
        end = self.line.after(len(self.line.moves)).state.course
        trick, seat = richest_lost_trick(end, len(state.course.tricks), self.seat)
        words = _("%(name)s then takes a trick of %(augen)s card points with the %(card)s.")
        name, card = self._table(self.start.record).drawn.names[seat], trick.best_card(end.trump)
        idea = self.game.training.ideas[ideas_in_view(self.rules, view, right, wrong)[0]]
        cost = sentence(words, {"name": name, "augen": augen(trick.cards), "card": card})
        return IdeaText(idea.title, f"{idea.sentence} {cost}")

    def _table(self, record: AnyRecord) -> TrickTable:
        return TrickTable(self.rules, record, seat=self.seat)


def page_of(attempt: Attempt, standing: tries.Standing, idea: str = "") -> Page:
    kind = PatiencePage if GAMES[standing.slug].is_patience else TrickPage
    return kind(attempt, standing, idea)
