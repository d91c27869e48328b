"""How a player is getting on: accuracy, puzzle rating, the usual mistake and the next level."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean

from django.utils.translation import gettext_lazy

from games.boards.catalog import GAMES
from games.boards.game import Game
from games.engine.game import AnyRules
from games.engine.patience.grading import LEVELS
from games.models import Accuracy, PuzzleTry, Result
from games.play.reviews import DEALING, OTHER
from games.players.sessions.player import Player
from games.trainer.library import puzzles_address
from games.trainer.tries import Standing

RECENT_ROUNDS = 10
WINS_FOR_NEXT_LEVEL, OUT_OF = 4, 5
_KINDS = {
    "bidding": gettext_lazy("Bidding"),
    "laying-away": gettext_lazy("Laying away"),
    "last-trick": gettext_lazy("Playing for the last trick"),
    DEALING: gettext_lazy("Going to the stock too early"),
    OTHER: gettext_lazy("Looking ahead"),
}
"""Of the mistakes that are no idea of a puzzle."""


@dataclass
class Progress:
    player: Player
    game: Game[AnyRules]

    @cached_property
    def standing(self) -> Standing:
        return Standing(self.player.id, self.game.slug)

    @cached_property
    def _reviews(self) -> list[tuple[int, float, str]]:
        rows = Accuracy.objects.filter(player=self.player.id, game=self.game.slug)
        return list(rows.order_by("reviewed").values_list("method", "accuracy", "mistakes"))

    @cached_property
    def accuracies(self) -> list[int]:
        current = self.game.accuracy_method
        return [round(100 * share) for method, share, _ in self._reviews if method == current]

    @property
    def recent_accuracy(self) -> float:
        return fmean(self.accuracies[-RECENT_ROUNDS:]) / 100

    @property
    def former_accuracy(self) -> float | None:
        """The mean of those that were stored before the method changed."""
        current = self.game.accuracy_method
        former = [share for method, share, _ in self._reviews if method != current]
        return fmean(former) if former else None

    @property
    def usual_mistake(self) -> dict[str, object] | None:
        titles = _KINDS | {name: idea.title for name, idea in self.game.training.ideas.items()}
        kinds = (one.partition(":")[0] for *_, some in self._reviews for one in some.split())
        for kind, count in Counter(one if one in titles else OTHER for one in kinds).most_common(1):
            link = puzzles_address(self.game.slug, kind)
            return {"title": titles[kind], "count": count, "address": link}
        return None

    @cached_property
    def next_level(self) -> str:
        """If the latest rounds were all of one level, and nearly all were won without help."""
        results = Result.objects.filter(
            player=self.player.id, game=self.game.slug, variant="standard", level__in=LEVELS
        )
        latest = list(results.exclude(outcome=Result.OPEN).order_by("-started")[:OUT_OF])
        wins = sum(one.outcome == Result.WON and not (one.helped or one.retried) for one in latest)
        levels = {one.level for one in latest}
        if wins < WINS_FOR_NEXT_LEVEL or len(levels) > 1:
            return ""
        following: dict[str, str] = dict(pairwise(LEVELS))
        return following.get(latest[0].level, "")


def trained_games(player: Player) -> set[str]:
    puzzles = PuzzleTry.objects.filter(player=player.id).values_list("game", flat=True)
    return {*puzzles.union(Accuracy.objects.filter(player=player.id).values_list("game"))}


def is_newcomer(player: Player, slug: str) -> bool:
    """Until the first round of this game, with which a lesson ends too."""
    if not GAMES[slug].training.lesson or any(player.rounds(slug)) or any(player.matches(slug)):
        return False
    has_stored = player.round_lines or player.match_lines
    return not (has_stored and Result.objects.filter(player=player.id, game=slug).exists())
