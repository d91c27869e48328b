"""How a player is getting on: accuracy, puzzle rating, the usual mistake and the next level."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean

from games.boards.catalog import GAMES
from games.boards.game import Game
from games.engine.game import AnyRules
from games.engine.patience.grading import LEVELS
from games.models import Accuracy, PuzzleTry, Result
from games.players.sessions.player import Player
from games.trainer.library import puzzles_address
from games.trainer.tries import Standing

RECENT_ROUNDS = 10
WINS_FOR_NEXT_LEVEL, OUT_OF = 4, 5


@dataclass
class Progress:
    player: Player
    game: Game[AnyRules]

    @cached_property
    def standing(self) -> Standing:
        return Standing(self.player.id, self.game.slug)

    @cached_property
    def _reviews(self) -> list[tuple[float, str]]:
        rows = Accuracy.objects.filter(player=self.player.id, game=self.game.slug)
        return list(rows.order_by("reviewed").values_list("accuracy", "mistakes"))

    @property
    def accuracies(self) -> list[int]:
        return [round(100 * accuracy) for accuracy, _ in self._reviews]

    @property
    def recent_accuracy(self) -> float:
        return fmean(accuracy for accuracy, _ in self._reviews[-RECENT_ROUNDS:])

    @property
    def usual_mistake(self) -> dict[str, object] | None:
        ideas = self.game.training.ideas
        kinds = Counter(k for _, kinds in self._reviews for k in kinds.split() if k in ideas)
        for kind, count in kinds.most_common(1):
            link = puzzles_address(self.game.slug, kind)
            return {"title": ideas[kind].title, "count": count, "address": link}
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
