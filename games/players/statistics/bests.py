"""A player's personal bests."""

from games.engine.patience.figures import Figures
from games.engine.patience.rules import AnyPatience
from games.models import Result
from games.players.storage import sql

_BESTS = (
    "SELECT MIN(score), MIN(length), MIN(draws), MAX(chain), MIN(passes) FROM games_result"
    " WHERE player = %s AND game = %s AND outcome = %s AND variant = %s AND NOT helped"
    " AND deal <> %s"
)


def best_figures(player: str, rules: AnyPatience, deal: int) -> list[Figures]:
    """Of the lost and of the won rounds of other deals, as far as they ended without help."""
    rows = (
        sql.one_row(_BESTS, player, rules.slug, outcome, rules.variant, deal)
        for outcome in (Result.LOST, Result.WON)
    )
    return [Figures(*row) for row in rows if row[0] is not None]
