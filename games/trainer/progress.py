"""How a player is getting on: accuracy, puzzle rating, the usual mistake and the next level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from itertools import pairwise
from statistics import fmean

from django.http import HttpRequest
from django.utils import timezone

from games.boards.game import Game
from games.catalog import GAMES
from games.engine.game import AnyRules
from games.engine.patience.grading import LEVELS
from games.engine.record import AnyRecord
from games.models import Accuracy, Result
from games.sessions.access import change_player
from games.sessions.player import Player
from games.storage.swapping import Change
from games.trainer import records
from games.trainer.library import puzzles_address
from games.trainer.tries import Standing

RECENT_ROUNDS = 10
WINS_FOR_NEXT_LEVEL, OUT_OF = 4, 5


def has_played(player: Player, record: AnyRecord, seat: int = 0) -> bool:
    """Whether these are the player's own moves, and not those of somebody's link."""
    rules = record.rules
    rounds = player.rounds(rules.slug, rules.variant, record.deal)
    if any(one.revision and one.round.record.moves == record.moves for one in rounds):
        return True
    results = Result.objects.filter(player=player.id, game=rules.slug, variant=rules.variant)
    return bool(record.moves) and results.filter(seat=seat, moves=" ".join(record.moves)).exists()


def note_review(
    request: HttpRequest, record: AnyRecord, accuracy: float, mistakes: Sequence[str]
) -> None:
    """`mistakes` are the names of the ideas that were missed."""
    name = blake2b(f"{record.rules} {record.deal} {record.moves}".encode(), digest_size=8)
    kinds = " ".join([kind for kind in mistakes if kind][: records.MAX_MISTAKES])
    entry = records.AccuracyEntry(
        record.rules.slug, name.hexdigest(), round(accuracy, 4), kinds, timezone.now()
    )

    def change(player: Player) -> Change[Player, None]:
        return Change(player, None, lambda: records.add_accuracy(player.id, entry))

    change_player(request, change)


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


def progress_of(player: Player) -> list[Progress]:
    everything = (Progress(player, game) for game in GAMES.values())
    return [one for one in everything if one.standing.tries or one.accuracies or one.next_level]


def is_newcomer(player: Player, slug: str) -> bool:
    """Until the first round of this game, with which a lesson ends too."""
    if not GAMES[slug].training.lesson or any(player.rounds(slug)) or any(player.matches(slug)):
        return False
    has_stored = player.round_lines or player.match_lines
    return not (has_stored and Result.objects.filter(player=player.id, game=slug).exists())
