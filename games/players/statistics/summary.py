"""Sums up a player's results for each game and variant."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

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
class Tally:
    """A deal counts once among the played and the won. Streaks run over the tries."""

    game: Game[AnyRules]
    variant: str
    with_friends: bool
    tries: int = 0
    played: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    """By how they came about: `alone`, `later`, `undo` or `help`."""
    streak: int = 0
    best_streak: int = 0
    losses_by_cards_left: list[int] = field(default_factory=list)
    stakes: int = 0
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

    @property
    def near_misses(self) -> int:
        return sum(left <= NEAR_MISS for left in self.losses_by_cards_left)

    @property
    def closest_loss(self) -> int | None:
        return min(self.losses_by_cards_left, default=None)

    def add_deal(self, tries: list[Try], level: str) -> None:
        ended = [one for one in tries if one.outcome != Result.OPEN]
        if not self.game.is_patience:
            # Whoever plays a hand again knows its cards.
            tries = ended = ended[:1]
            self.stakes += sum(one.score or 0 for one in ended)
        self.played += 1
        self.played_by_level[level] += 1
        if win := next((one for one in ended if one.outcome == Result.WON), None):
            way = "later" if win is not tries[0] else "alone"
            way = "help" if win.helped else "undo" if win.retried else way
            self.wins[way] += 1
            self.won_by_level[level] += 1
            self.shuffled_won_alone += way == "alone" and not level
        elif ended and self.game.is_patience:
            self.losses_by_cards_left.append(min(one.score or 0 for one in ended))

    def count_streaks(self, tries: list[Try]) -> None:
        """The latest try does not break a streak while it is still open."""
        self.tries = len(tries)
        for one in tries[:-1] if tries[-1].outcome == Result.OPEN else tries:
            self.streak = self.streak + 1 if one.outcome == Result.WON else 0
            self.best_streak = max(self.best_streak, self.streak)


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
    return [
        _tally(Tally(game, variant, with_friends), history)
        for with_friends in (False, True)
        for variant in game.rules.variants
        if (history := histories.get((variant, with_friends)))
    ]


def _tally(tally: Tally, history: list[Try]) -> Tally:
    patience = PATIENCE_GAMES.get(tally.game.slug)
    levels = known_levels(patience.rules(tally.variant)) if patience else {}
    tally.count_streaks(history)
    for (deal, *_), same in groupby(sorted(history, key=lambda one: one[:3]), lambda one: one[:3]):
        tries = list(same)
        for of_deal in [tries] if deal != Result.NO_NUMBER else ([one] for one in tries):
            tally.add_deal(of_deal, of_deal[0].level or levels.get(int(deal or 0), ""))
    return tally
