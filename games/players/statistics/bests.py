"""A player's personal best."""

from django.db.models import Min

from games.engine.patience.rules import AnyPatience
from games.models import Result


def fewest_cards_left(player: str, rules: AnyPatience, other_than: int) -> int | None:
    """In a round of another deal that was lost without help."""
    losses = Result.objects.filter(
        player=player, game=rules.slug, variant=rules.variant, outcome=Result.LOST, helped=False
    )
    fewest: int | None = losses.exclude(deal=other_than).aggregate(left=Min("score"))["left"]
    return fewest
