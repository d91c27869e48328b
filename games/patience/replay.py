"""What the review's table draws: one position of the round, with what was found there."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from games.boards.catalog import PATIENCE_GAMES
from games.boards.charts import chance_curve
from games.boards.known_cards import known_cards
from games.boards.pieces import Layout, Pointer, with_marks
from games.boards.wording.sentences import Text
from games.engine.patience.rules import AnyPatience
from games.engine.record import AnyRecord, Record
from games.patience.findings import Finding, Findings
from games.play.addresses import deal_address, other_language


def play_address(record: AnyRecord, place: int) -> str:
    """Without moves, the deal's address would resume the round that has ended."""
    return deal_address(record.rules, record.number, record.moves[:place], anew=int(not place))


@dataclass
class Replay:
    record: Record[AnyPatience]
    wanted: int | None
    """The place to show; by default that of the first finding."""
    findings: Findings | None = None
    token: str = ""
    """Carries the verdicts along in a link."""
    hides_better: bool = False

    def __post_init__(self) -> None:
        self.game, self.total = PATIENCE_GAMES[self.record.rules.slug], len(self.record.moves)
        self.rules = self.record.rules
        self.review = self.findings.review if self.findings else None
        self.stops = self.findings.all() if self.findings else []
        first = self.stops[0].place if self.stops else 0
        self.place = first if self.wanted is None else self.wanted
        self.finding = next((one for one in self.stops if one.place == self.place), None)
        shown = self.record.until(self.place)
        self.status, self.view = shown.status, self.rules.view(shown.state)
        self.known = known_cards(self.rules, self.view)
        self.coming = self.record.moves[self.place] if self.place < self.total else ""
        self.better = self.finding.better if self.finding and not self.hides_better else ""

    @cached_property
    def layout(self) -> Layout:
        is_mistake = bool(self.finding and self.finding.better)
        pointer = Pointer(advised="" if is_mistake else self.coming, fanned=True)
        layout = self.game.layout.lay_out(self.rules, self.view, [], pointer)
        marked = {"wrong": self.coming * is_mistake, "better": self.better}
        return with_marks(layout, {mark: move for mark, move in marked.items() if move})

    @property
    def curve(self) -> dict[str, Any] | None:
        if not self.review:
            return None
        marked = [mistake.place for mistake in self.review.mistakes]
        return chance_curve(self.review.chances, self.total, marked, self.place)

    @property
    def coming_words(self) -> str:
        return self.game.layout.describe(self.coming) if self.coming else ""

    @property
    def better_words(self) -> str:
        return self.game.layout.describe(self.better) if self.better else ""

    @property
    def habit_title(self) -> Text:
        """With the first finding."""
        habit = self.review.habit if self.review and self.finding is self.stops[0] else None
        return self.game.training.ideas[habit.name].title if habit else ""

    @cached_property
    def next_stop(self) -> Finding | None:
        at = self.stops.index(self.finding) + 1 if self.finding else 0
        stop = self.stops[at % len(self.stops)] if self.stops else None
        return None if stop is self.finding else stop

    @property
    def addresses(self) -> dict[str, str]:
        place, total = self.place, self.total
        found = {
            "first": 0,
            "back": max(place - 1, 0),
            "next": min(place + 1, total),
            "last": total,
        }
        found["stop"] = self.next_stop.place if self.next_stop else place
        return {name: self.address(at) for name, at in found.items()} | {
            "here": self.address(place),
            "other": self.address(place, language=other_language()),
            "toggle": self.address(place, hide=int(not self.hides_better)),
            "retry": self.address(place, page="second-try"),
            "play": play_address(self.record, place) if self._can_play_on else "",
        }

    def address(self, place: int, page: str = "review", **more: Any) -> str:
        # As text, since a zero would be left out, and then mean the first finding.
        query: dict[str, Any] = {
            "at": str(place),
            "hide": int(self.hides_better),
            "verdicts": self.token,
            **more,
        }
        return deal_address(self.rules, self.record.number, self.record.moves, page=page, **query)

    @property
    def _can_play_on(self) -> bool:
        is_lost = self.review and self.place > self.review.last_winnable
        return self.status == "playing" and not is_lost
