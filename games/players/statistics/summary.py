"""Sums up a player's results for each game and variant."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import ClassVar, NamedTuple

from django.db.models import Count
from django.db.models.functions import Coalesce

from games.boards.catalog import PATIENCE_GAMES
from games.boards.game import Game
from games.engine.game import AnyRules
from games.measured.levels import known_levels
from games.models import Result

NEAR_MISS = 3
"""A loss with at most this many cards left."""


class Try(NamedTuple):
    deal: int
    seats: int
    seat: int
    outcome: str
    score: int | None
    retried: bool
    helped: bool
    level: str


@dataclass
class Tally(ABC):
    """A deal counts once among the played and the won. Streaks run over the tries."""

    template: ClassVar[str]
    game: Game[AnyRules]
    variant: str
    with_friends: bool
    tries: int = 0
    played: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    """By how they came about: `alone`, `later`, `undo` or `help`."""
    streak: int = 0
    best_streak: int = 0
    played_by_level: Counter[str] = field(default_factory=Counter)
    won_by_level: Counter[str] = field(default_factory=Counter)
    shuffled_won_alone: int = 0

    @property
    def variant_name(self) -> str:
        return str(self.game.texts.variants[self.variant].name)

    @property
    def won(self) -> int:
        return self.wins.total()

    @property
    def rate(self) -> float:
        return self.won / self.played

    @property
    def shuffled(self) -> int:
        """Deals that were not picked from a pool: only these compare with the advisor's rate."""
        return self.played_by_level[""]

    @property
    def shuffled_rate(self) -> float:
        return self.shuffled_won_alone / self.shuffled if self.shuffled else 0

    @abstractmethod
    def add_deal(self, tries: list[Try]) -> None: ...

    def _count(self, tries: list[Try], level: str) -> None:
        self.played += 1
        self.played_by_level[level] += 1
        if win := next((one for one in tries if one.outcome == Result.WON), None):
            way = "later" if win is not tries[0] else "alone"
            way = "help" if win.helped else "undo" if win.retried else way
            self.wins[way] += 1
            self.won_by_level[level] += 1
            self.shuffled_won_alone += way == "alone" and not level

    def count_streaks(self, tries: list[Try]) -> None:
        """The latest try does not break a streak while it is still open."""
        self.tries = len(tries)
        for one in tries[:-1] if tries[-1].outcome == Result.OPEN else tries:
            self.streak = self.streak + 1 if one.outcome == Result.WON else 0
            self.best_streak = max(self.best_streak, self.streak)


@dataclass
class PatienceTally(Tally):
    template = "pages/player/patience_tally.html"
    losses_by_cards_left: list[int] = field(default_factory=list)

    def add_deal(self, tries: list[Try]) -> None:
        self._count(tries, tries[0].level or self._levels.get(tries[0].deal, ""))
        lost = [one.score or 0 for one in tries if one.outcome == Result.LOST]
        if lost and all(one.outcome != Result.WON for one in tries):
            self.losses_by_cards_left.append(min(lost))

    @cached_property
    def _levels(self) -> Mapping[int, str]:
        return known_levels(PATIENCE_GAMES[self.game.slug].rules(self.variant))

    @property
    def near_misses(self) -> int:
        return sum(left <= NEAR_MISS for left in self.losses_by_cards_left)

    @property
    def closest_loss(self) -> int | None:
        return min(self.losses_by_cards_left, default=None)


@dataclass
class TrickTally(Tally):
    template = "pages/player/trick_tally.html"
    stakes: int = 0

    def add_deal(self, tries: list[Try]) -> None:
        """Only the first end counts: whoever plays a hand again knows its cards."""
        first = [one for one in tries if one.outcome != Result.OPEN][:1]
        self._count(first, "")
        self.stakes += sum(one.score or 0 for one in first)


def totals(player: str) -> dict[str, Counter[str]]:
    """The tries of each game, by their outcome."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    rows = Result.objects.filter(player=player).values_list("game", "outcome")
    for slug, outcome, count in rows.annotate(count=Count("*")):
        found[slug][outcome] = count
    return found


def tallies(player: str, game: Game[AnyRules]) -> list[Tally]:
    """For the variants that the player has played."""
    histories: dict[tuple[str, bool], list[Try]] = {}
    rows = Result.objects.filter(player=player, game=game.slug)
    in_order = rows.order_by(Coalesce("ended", "started"), "pk")
    for row in in_order.values_list("variant", "with_friends", *Try._fields):
        histories.setdefault(row[:2], []).append(Try._make(row[2:]))
    kind = PatienceTally if game.is_patience else TrickTally
    return [
        _tally(kind(game, variant, with_friends), history)
        for with_friends in (False, True)
        for variant in game.rules.variants
        if (history := histories.get((variant, with_friends)))
    ]


def _tally(tally: Tally, history: list[Try]) -> Tally:
    tally.count_streaks(history)
    for (deal, *_), same in groupby(sorted(history, key=lambda one: one[:3]), lambda one: one[:3]):
        tries = list(same)
        for of_deal in [tries] if deal != Result.NO_NUMBER else ([one] for one in tries):
            tally.add_deal(of_deal)
    return tally
