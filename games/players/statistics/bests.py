"""A player's personal bests."""

from collections.abc import Sequence

from games.boards.scores import Score
from games.engine.patience.rules import AnyPatience
from games.models import Result


def bests(player: str, rules: AnyPatience, scores: Sequence[Score], deal: int) -> list[int | None]:
    """From the rounds of other deals that ended without help."""
    own = Result.objects.filter(player=player, game=rules.slug, variant=rules.variant, helped=False)
    ended = own.exclude(deal=deal).exclude(outcome=Result.OPEN).exclude(moves="")
    rounds = [(moves, left or 0) for moves, left in ended.values_list("moves", "score")]
    return [
        score.best({score.of(*one) for one in rounds} - {None}, default=None) for score in scores
    ]
