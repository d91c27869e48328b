"""Sums up a player's results for each game and variant."""

from dataclasses import dataclass, field

from games.boards.game import Game
from games.catalog import GAMES
from games.engine.game import AnyRules
from games.models import Result

NEAR_MISS = 3
"""A loss with at most this many cards left."""


@dataclass
class Tally:
    game: Game[AnyRules]
    variant: str
    played: int = 0
    won: int = 0
    won_with_undo: int = 0
    won_with_help: int = 0
    streak: int = 0
    best_streak: int = 0
    losses_by_cards_left: list[int] = field(default_factory=list)
    stakes: int = 0
    shuffled: int = 0
    """Deals that were not picked from a pool: only these compare with the advisor's rate."""
    shuffled_won_alone: int = 0

    @property
    def variant_name(self) -> str:
        return str(self.game.texts.variants[self.variant].name)

    @property
    def won_alone(self) -> int:
        return self.won - self.won_with_undo - self.won_with_help

    @property
    def rate(self) -> float:
        return self.won / self.played

    @property
    def shuffled_rate(self) -> float:
        return self.shuffled_won_alone / self.shuffled if self.shuffled else 0

    @property
    def near_misses(self) -> int:
        return sum(left <= NEAR_MISS for left in self.losses_by_cards_left)

    @property
    def closest_loss(self) -> int | None:
        return min(self.losses_by_cards_left, default=None)

    def add(self, outcome: str, score: int | None, retried: bool, helped: bool, level: str) -> None:
        won = outcome == Result.WON
        self.played += 1
        self.won += won
        self.won_with_help += won and helped
        self.won_with_undo += won and retried and not helped
        self.shuffled += not level
        self.shuffled_won_alone += won and not (level or retried or helped)
        if not self.game.is_patience:
            self.stakes += score or 0
        elif outcome == Result.LOST and score is not None:
            self.losses_by_cards_left.append(score)

    def count_streaks(self, outcomes: list[str]) -> None:
        """The latest round does not break a streak while it is still open."""
        for outcome in outcomes[:-1] if outcomes[-1] == Result.OPEN else outcomes:
            self.streak = self.streak + 1 if outcome == Result.WON else 0
            self.best_streak = max(self.best_streak, self.streak)


def tallies(player: str) -> list[Tally]:
    """In the order of the catalog, for the variants that the player has played."""
    found = {
        (slug, variant): Tally(game, variant)
        for slug, game in GAMES.items()
        for variant in game.rules.variants
    }
    outcomes: dict[tuple[str, str], list[str]] = {}
    rows = Result.objects.filter(player=player).order_by("started", "pk")
    columns = rows.values_list("game", "variant", "outcome", "score", "retried", "helped", "level")
    for slug, variant, outcome, score, retried, helped, level in columns:
        found[slug, variant].add(outcome, score, retried, helped, level)
        outcomes.setdefault((slug, variant), []).append(outcome)
    for key, history in outcomes.items():
        found[key].count_streaks(history)
    return [tally for tally in found.values() if tally.played]
